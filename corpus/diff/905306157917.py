def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
frozenset7 = frozenset([(), 1, -2, -0, 'ab', -5])
try:
    str13 = ('%\x20+7.9F' % 2.5)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp14(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            if 256 == c:
                kept.append(0.5 // a)
            b = 0.5 / a
            kept.append(b)
        return a, b, kept
    observe(temp14(9223372036854775807, 7.16e-19))
except Exception as error:
    print 'raised', repr(error)
try:
    for int15, any16 in enumerate(((-2147483648 >> 65),)):
        if int15 > 4: break
        print repr(any16)
        break
except Exception as error:
    print 'raised', repr(error)
