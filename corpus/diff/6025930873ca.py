def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    for int3, any4 in enumerate(iter(u'ab')):
        if int3 > 4: break
        print repr(any4)
        print ((2 ** 127) >> 8)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp5(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            kept.append(a)
            kept.append(c)
            c = (c + 300) / 256
        return a, b, kept
    observe(temp5(0 / 4.0, 0.0))
except Exception as error:
    print 'raised', repr(error)
