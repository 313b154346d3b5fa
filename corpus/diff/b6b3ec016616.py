# Unwinding links one traceback object for each frame, and raising again adds to the chain.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    def temp22(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            a, b = b, (c * 0.5)
            a = c // c
            if a > 256:
                kept.append(row[8 % 3] / row[3 % 3])
        return a, b, kept
    observe(temp22(7, 2.2250738585072014e-308))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((int).__instancecheck__((-1 if 1073741824 else -2)))
except Exception as error:
    print 'raised', repr(error)
