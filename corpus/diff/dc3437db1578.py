# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    for int1, any2 in enumerate(iter(('%X' % (2 ** 192 - 2 ** 64)))):
        if int1 > 4: break
        print repr(any2)
        def temp3(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in [1.5, 300, -1]:
                c = (c + 300) + a
                c = (c + 300) - c
                if a != c:
                    kept.append((c * 0.5) // b)
            return a, b, kept
        observe(temp3(True, 6 / 4.0))
        if not any2:
            raise SyntaxError('a')
except Exception as error:
    print 'raised', repr(error)
try:
    str4 = ('XEggs').format(5, 256, a='')
except Exception as error:
    print 'raised', repr(error)
