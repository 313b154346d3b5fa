def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    deque18 = _collections.deque('a')
except Exception as error:
    print 'raised', repr(error)
try:
    print 'at', 4
except Exception as error:
    print 'raised', repr(error)
try:
    import itertools
    temp19 = itertools.product(range(True), 'abc')
    print list(itertools.islice(itertools.takewhile((lambda value: slice(1, 2)), range(8)), 12))
    print list(itertools.islice(temp19, 20)), next(temp19, 0)
except Exception as error:
    print 'raised', repr(error)
try:
    str20 = ('\0\xe9' + ('ab').capitalize())
except Exception as error:
    print 'raised', repr(error)
