def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    try:
        print 173
        raise SyntaxError('''ab''')
    except Exception:
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    observe((UnicodeError(())).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    def varied4(a, b=True, *tuple5, **dict6):
        print 180
        return a, b, tuple5, sorted(dict6.items())
    print repr(varied4('', b='a b  c'))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp7(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            b = b % b
            c = row[b]
            c = row[9 % 3] & c
        return a, b, kept
    observe(temp7(5 + 1000, 4 + 1000))
except Exception as error:
    print 'raised', repr(error)
