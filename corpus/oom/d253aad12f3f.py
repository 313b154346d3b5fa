# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((bytearray(b'ab')).isalpha())
    observe((frozenset(dict(dict({0: 'x', 8: 'y'}, a=''), a='a'))).isdisjoint('%a'))
    pass
    print list(((int2, ()) for int2 in xrange(1) if 2 >= 9007199254740993))
except Exception as error:
    print 'raised', repr(error)
try:
    print {16: 'a', 1: [], 1.0: 1, 1: 2, 8: 3, u'a': 4},
except Exception as error:
    print 'raised', repr(error)
