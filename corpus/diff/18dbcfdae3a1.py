"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={0: 'x', 8: 'y'}.viewkeys(): getattr(type(value), name).__get__(value)})().__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({'a': 5, 'b': 5, 1: 'a'})
    observe((memoryview(b'ab')[-1:]).__getitem__(-1))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 151
        temp1 = 3
        while temp1:
            temp1 -= 1
            print repr((-0.0, cmp([][:], {-2: -5, 0: [], 2147483647: 1, (): 2, 1.0: 3, 4611686018427387904: 4})))
        else:
            print repr(-2)
            observe(dict(dict([(1, 2)])))
    finally:
        raise KeyError(((1, 2) * 3))
        observe((vars(type('Class', (), {'a': range(2)}))).iterkeys())
except Exception as error:
    print 'raised', repr(error)
