# What the module thread accepts, and how it refuses.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list7 = [-5, 4294967295, 256]
try:
    def temp14(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            kept.append(a)
            if b != c:
                kept.append(6 + row[5 % 3])
            b = row[5 % 3] + 6
        return a, b, kept
    observe(temp14(13, float('inf')))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(list7)
except Exception as error:
    print 'raised', repr(error)
