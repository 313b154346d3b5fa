# py27: collect pools-off tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray25 = bytearray(b' Hello World,aaa b ')
try:
    observe((bytearray25).join([format(1e308j, '+.7E'), (-1 * 'ab')]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray25.ljust(5), bytearray25)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp26(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            if 0.5 == (c * 0.5):
                kept.append(row[4 % 3] + 256)
            kept.append(a)
            a += (c * 0.5)
        return a, b, kept
    observe(temp26(0.5, 12))
except Exception as error:
    print 'raised', repr(error)
