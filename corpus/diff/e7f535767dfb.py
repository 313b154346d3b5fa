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
        observe((u'ab\xe9').__sizeof__() and 0)
        raise IOError(2, 'missing')
    finally:
        observe((frozenset({'a': (), 'b': 0, 1: 0.49999999999999994})).__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    dict3 = {'a': True, 'b': 2, 1: 5}
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).replace('a', ' a1_,a \\ '))
except Exception as error:
    print 'raised', repr(error)
try:
    iterator4 = iter([1, 2])
except Exception as error:
    print 'raised', repr(error)
