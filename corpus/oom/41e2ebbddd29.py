# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import itertools
    temp3 = itertools.izip(itertools.count(9223372036854775806), (1 / item for item in (1, 2, 0, 3)))
    observe(itertools.starmap(max, {u'a': 'ab', (): [], 1L: 1, 'ab': 2, 18446744073709551616: 3, -2: 4}.iteritems()))
    print list(itertools.islice(itertools.izip_longest(itertools.dropwhile(repr, itertools.izip()), itertools.combinations_with_replacement('abc', 0), fillvalue='\n\t'), 12))
    print list(itertools.islice(temp3, 20)), next(temp3, 0)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([-1, 5, 4, 4])
except Exception as error:
    print 'raised', repr(error)
try:
    print ('', True, 0)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a b  c')
except Exception as error:
    print 'raised', repr(error)
