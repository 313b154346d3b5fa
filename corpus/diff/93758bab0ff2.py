# py27: collect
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
    print 5.0e0
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((-9223372036854775807 - 1) > 4294967296)
except Exception as error:
    print 'raised', repr(error)
try:
    import itertools
    temp1 = itertools.takewhile(bool, (1 / item for item in (1, 2, 0, 3)))
    observe(itertools.compress([slice(1, 2), [], []], itertools.permutations('abc', 3)))
    print list(itertools.islice(temp1, 20)), next(temp1, 0)
except Exception as error:
    print 'raised', repr(error)
