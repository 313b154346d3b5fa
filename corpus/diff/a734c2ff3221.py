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
    exec compile('a; (a, 1)', 'typed', 'single') in {'a': 1}
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=((1 - 2 ** 128) >> 15): getattr(type(value), name).__get__(value)})().__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((object()).__init__())
    observe(_collections.defaultdict(list, {'a': 0, 'b': 'a', 1: ()}))
except Exception as error:
    print 'raised', repr(error)
