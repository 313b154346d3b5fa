# py27: schedule=090
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print 0.1
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict({'a': -0.0, -2147483648: [], 9223372036854775807: 1, (1, 'a'): 2, u'a': 3, 1: 4}))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp1(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            c = b - (c + 300)
            c = c ^ c
            a, b = b, (c + 300)
        return a, b, kept
    observe(temp1(0.0, 3 + 1000))
except Exception as error:
    print 'raised', repr(error)
