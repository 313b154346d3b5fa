def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int4 = 403
try:
    def temp13(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            b = (c * 0.5) - (c * 0.5)
            b = row[8 % 3] - c
            kept.append(b)
        return a, b, kept
    observe(temp13(8 + 1000, 6))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), 'ab', {'c': int4}))
except Exception as error:
    print 'raised', repr(error)
