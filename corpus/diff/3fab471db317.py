def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((set([u'a', 1, 1.0, 257, (), 'a'])).__len__())
except Exception as error:
    print 'raised', repr(error)
try:
    if ('\n'[::3] >= u'ab'):
        {}['a']
    else:
        try:
            print 'at', 0
            observe(abs((1e16 * 1.0)))
            raise RuntimeError(1L)
        except Exception:
            print 148
            observe(NameError())
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%#.29o' % (2 ** 192 - 2 ** 64))
    def temp1(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            b -= b
            a, b = b, b
            c = row[a]
        return a, b, kept
    observe(temp1(0 + 1000, 7 + 1000))
    print list(enumerate({1, 2, 3}, 9223372036854775808))
except Exception as error:
    print 'raised', repr(error)
