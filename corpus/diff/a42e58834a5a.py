def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    for int5 in range(5):
        class Temp6(object):
            def __enter__(self): return (u'ab').format(int5, [-2, 1, 9, 65535], a=next({0: 'x', 8: 'y'}.itervalues(), '{}'))
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return (not (u'\xe9e\u0301', 11))
        with Temp6():
            format((2 ** 127), '4F')
            print 'at', 6
        for int7 in range(1):
            observe(int5.__ror__(256), int5)
            continue
except Exception as error:
    print 'raised', repr(error)
try:
    print list(reversed(xrange(5)))
except Exception as error:
    print 'raised', repr(error)
