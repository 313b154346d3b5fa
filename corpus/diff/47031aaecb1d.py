# py27: collect pools-off tiny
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
    temp28 = itertools.islice(itertools.count(0.0), 8)
    observe(itertools.chain.from_iterable([(any29 for any29 in [9, 2, 3, 4611686018427387904]), itertools.imap((lambda a, b: cmp(b, a)), itertools.starmap(max, itertools.izip(((1, 2), -0.0), itertools.ifilterfalse(bool, itertools.izip()))), itertools.repeat(4611686018427387904))]))
    print list(itertools.islice(itertools.ifilterfalse((lambda value: value != u' b \u01c5'), itertools.izip_longest(itertools.compress(itertools.izip(), itertools.cycle((1, 0))), 'aabcc', fillvalue=0xffffffffL)), 12))
    print list(itertools.islice(temp28, 20)), next(temp28, 0)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'\u01c5X')
except Exception as error:
    print 'raised', repr(error)
