# py27: pools-off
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
    import itertools
    temp3 = itertools.compress(itertools.islice(itertools.dropwhile((lambda value, turns=[]: turns.append(0) or len(turns) % 3), (1 / item for item in (1, 2, 0, 3))), 0, 0, 7), itertools.cycle((1, 0)))
    observe(itertools.chain.from_iterable([itertools.combinations_with_replacement('abc', 2), itertools.combinations_with_replacement(itertools.islice(itertools.izip(), 3), 2)]))
    print list(itertools.islice(itertools.combinations('abc', 0), 12))
    print list(itertools.islice(itertools.imap(max, (1 / item for item in (1, 2, 0, 3)), itertools.repeat(frozenset())), 12))
    print list(itertools.islice(temp3, 20)), next(temp3, 0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('a b  c'.upper).__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
