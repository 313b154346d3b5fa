# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
float1 = 0.49999999999999994
try:
    observe(float1.as_integer_ratio(), float1)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp2(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            c = 5 // (c + 300)
            c = 256 + a
            c //= 256
        return a, b, kept
    observe(temp2(-12L, 1 + 1000))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float1.hex(), float1)
except Exception as error:
    print 'raised', repr(error)
