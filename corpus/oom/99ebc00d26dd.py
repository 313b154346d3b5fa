# Errors in argument and parameter lists.

def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    int9 = (~len(([3, 1, 2] * 5)))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp10(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            a /= row[0 % 3]
            a = b = (c * 0.5)
            c = row[a]
        return a, b, kept
    observe(temp10(-9223372036854775807, 7 / 4.0))
    print repr(u'a1_')
    observe((IOError(2, 'missing')).filename)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'\u0130').isalnum())
except Exception as error:
    print 'raised', repr(error)
