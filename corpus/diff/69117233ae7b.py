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
    observe(raw_input(chr(255)))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp1(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            kept.append(c)
            if b != 9:
                kept.append(256 * a)
            a = 256 // row[5 % 3]
        return a, b, kept
    observe(temp1('a', True))
except Exception as error:
    print 'raised', repr(error)
