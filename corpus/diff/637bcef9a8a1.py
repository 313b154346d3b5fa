# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print (abs((6.8e7 - long('- 1'))) ** 0.3e4)
except Exception as error:
    print 'raised', repr(error)
try:
    if False and 5e-324:
        {'a': 0, 'b': '''b''', 1: 1}.copy()
    elif ((2.1 - 6j) <= bytearray(b'12\n')):
        raise AttributeError
except Exception as error:
    print 'raised', repr(error)
try:
    def temp1(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            if (c * 0.5) > a:
                kept.append(0.5 - b)
            if 0.5 != 7:
                kept.append(row[0 % 3] + 0)
            a, b = b, 256
        return a, b, kept
    observe(temp1(-9223372036854775807, 6 + 1000))
except Exception as error:
    print 'raised', repr(error)
