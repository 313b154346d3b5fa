def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = ['a b  c', 'X12']
try:
    temp10 = 3
    try:
        while temp10:
            temp10 -= 1
        else:
            observe(list1.__iter__(), list1)
    finally:
        raise ValueError('bad')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-6)
except Exception as error:
    print 'raised', repr(error)
try:
    list14 = list({8: 1, 16: 0})
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        def temp15(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(-7, -3):
                c //= b
                a = 0.5 - c
                c += c
            return a, b, kept
        observe(temp15(True, 4294967295))
        print 'at', 4
    finally:
        print repr(list1)
except Exception as error:
    print 'raised', repr(error)
