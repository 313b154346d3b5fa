def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((long('+216')).__or__(long((128 >> 63))))
except Exception as error:
    print 'raised', repr(error)
try:
    pass
except Exception as error:
    print 'raised', repr(error)
try:
    temp2 = 'ab'
    temp2 *= 2L
except Exception as error:
    print 'raised', repr(error)
try:
    observe((type('Class', (), {})).__subclasses__()[:0])
except Exception as error:
    print 'raised', repr(error)
try:
    print format((+2), '*=-n')
except Exception as error:
    print 'raised', repr(error)
try:
    for int3 in range(3):
        continue
        if (set(('' * 0)[:]) >= {1, 2, 3}):
            print 'at', 6
except Exception as error:
    print 'raised', repr(error)
try:
    def temp4(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            if 256 == 256:
                kept.append((c + 300) - (c + 300))
            a = b = a
            b = 256 + row[2 % 3]
        return a, b, kept
    observe(temp4(65535, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(4 * 1)[:0]).expandtabs())
except Exception as error:
    print 'raised', repr(error)
