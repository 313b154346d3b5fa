def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    try:
        temp6 = 3
        while temp6:
            temp6 -= 1
            print '{a!s:^4.8s}'.format(a=('a', 32767))
            print 'at', 8
        else:
            print 168
    finally:
        print 'at', 1
        print {}.copy(),
except Exception as error:
    print 'raised', repr(error)
try:
    observe((('aba1_' % 92696480)).swapcase())
except Exception as error:
    print 'raised', repr(error)
try:
    (~256)
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%\x203F' % sum(xrange(3)))
    observe(frozenset(('a b  c').swapcase()))
    def temp7(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            b = row[0 % 3] * a
            if (c * 0.5) >= 0:
                kept.append((c * 0.5) - a)
            if c != (c + 300):
                kept.append(a * row[4 % 3])
        return a, b, kept
    observe(temp7(6 + 1000, -6.49))
except Exception as error:
    print 'raised', repr(error)
