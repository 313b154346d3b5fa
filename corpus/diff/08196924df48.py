"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list4 = [-0, 9, 9, 127]
list5 = [2.2250738585072014e-308]
try:
    observe(((1 & (8 | (int(True) // -4294967296)))).numerator)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((__import__('thread')._local()).__getattribute__('__class__'))
    import itertools
    temp6 = itertools.islice(range(4), True, 1, 2)
    observe(itertools.islice('aabcc', 3, -2, 6))
    observe(itertools.izip_longest(range(9), itertools.starmap((lambda a, b: cmp(b, a)), itertools.izip('aabcc', itertools.izip())), fillvalue=94636544))
    print list(itertools.islice(itertools.islice((9223372036854775807, u'ab', 1), 2, -1, 2), 12))
    observe(itertools.imap(max, itertools.tee([], 6 + 1)[-1], itertools.cycle('aabcc')))
    print list(itertools.islice(temp6, 20)), next(temp6, 0)
    observe(list5.insert(-1, ' ab,a1_ a1_ '), list5)
    print repr(xrange(3))
except Exception as error:
    print 'raised', repr(error)
