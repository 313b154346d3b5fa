# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((memoryview(bytearray(b'ab'))).tolist())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        try:
            observe(long(' -10 ', 0))
        finally:
            print 154
            int1 = cmp(oct(256), 1.0)
        print 1
    finally:
        try:
            observe(FloatingPointError(set(), False))
            [][-1]
        finally:
            raise ((-1 ** 1) or (-6 % 7))
            dict2 = {0: 19, -1: [], 16: 1, 0.0: 2, 'a': 3, 1: 4}
except Exception as error:
    print 'raised', repr(error)
