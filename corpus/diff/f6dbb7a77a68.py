def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    dict19 = {((1073741823 - 4) >> 5): 65536, True: 65535}
except Exception as error:
    print 'raised', repr(error)
try:
    temp21 = 3
    while temp21:
        temp21 -= 1
        print repr('''a1_''')
        observe(KeyError())
    else:
        print repr(90419687)
        print repr({8: -7063, 5: [], (1, 'a'): 1, 'spam': 2, True: 3, 16: 4})
except Exception as error:
    print 'raised', repr(error)
try:
    for int22, any23 in zip(range(3), u' aaa X'[:]):
        assert False and {str(int24): int24 for int24 in xrange(3) if int24} or 1, 11
    else:
        def temp25(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(-7, -3):
                a = row[5 % 3] / 0.5
                a, b = b, (c * 0.5)
                a = b = c
            return a, b, kept
        observe(temp25(1 / 4.0, 6 + 1000))
except Exception as error:
    print 'raised', repr(error)
