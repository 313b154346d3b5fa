"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set2 = set(range(4))
try:
    import _json
    temp19 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, ':', ',', 0, 6 % 2, 1)
    try:
        raise AttributeError({1, 2, 3})
    except Exception:
        print repr(temp19([cmp(92848873, 0xffffffffL), {16: u'-'.join(['a', ' b,a \t ']), 'a': 7.4}], 0))
    print repr(((~6) + (-2 << 60)) * 3)
    observe(set2.remove(2147483647), set2)
    print repr(next(iter('\\'), (-95911978)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((set2).symmetric_difference('\t\xc3\xa9'))
except Exception as error:
    print 'raised', repr(error)
try:
    set2.add((-7.5e0))
    print repr(-9.87)
    import itertools
    temp20 = itertools.starmap(max, itertools.izip('a b  c', (1 / item for item in (1, 2, 0, 3))))
    print list(itertools.islice(itertools.combinations(itertools.islice('aabcc', 3), 3), 12))
    observe(itertools.islice(range(7), 0, 1, 5))
    print list(itertools.islice(itertools.combinations(itertools.islice((1 / item for item in (1, 2, 0, 3)), 3), 1), 12))
    observe(itertools.permutations(itertools.islice(iter({1: 2}), 3), 3))
    print list(itertools.islice(temp20, 20)), next(temp20, 0)
    observe(set2.clear(), set2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(set(['a', 488]) - {'ab', '{}Eggs'}): getattr(type(value), name).__get__(value)})().__lt__((set2).difference()))
except Exception as error:
    print 'raised', repr(error)
