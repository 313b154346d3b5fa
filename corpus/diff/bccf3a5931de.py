def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    def temp7(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            c &= (c + 300)
            kept.append(b)
            b = 0.5 / (c + 300)
        return a, b, kept
    observe(temp7(127, 5 + 1000))
    def yielder8():
        print repr(slice(1, 2) / bytearray(b'a b  c'))
        if False:
            print repr((yield (((7, 0.5) + (3, 2147483647)) and '')))
        yield ({}.items() > 9223372036854775808)
        print True
    print repr(list(yielder8()))
    print True
    print repr(1 % '')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([('ab' if 'a b  c' else -0j), -3] != 'a')
except Exception as error:
    print 'raised', repr(error)
