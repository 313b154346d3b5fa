def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr([0L, 12529500000000000070034, slice(0)])
    def temp15(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            c = row[4]
            kept.append(c)
            if 3 > (c * 0.5):
                kept.append(b + a)
        return a, b, kept
    observe(temp15(2 + 1000, 1.38e-18))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((' spam,a1_ " ').rjust(2L, 'Z'))
except Exception as error:
    print 'raised', repr(error)
