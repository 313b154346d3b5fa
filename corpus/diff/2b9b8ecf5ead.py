# py27: collect pools-off tiny
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(set({0: 'x', 8: 'y'}))
    import itertools
    temp1 = itertools.starmap(cmp, itertools.izip('aabcc', '{0:\x200,d}'.format((-1 // -1))))
    observe(itertools.starmap((lambda a, b: 1), itertools.izip(itertools.ifilter((lambda value, turns=[]: turns.append(0) or len(turns) % 3), itertools.combinations_with_replacement(range(4), 3)), 'aabcc')))
    print list(itertools.islice(temp1, 20)), next(temp1, 0)
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(abs(9.223372036854775807e18))
except Exception as error:
    print 'raised', repr(error)
