def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
import _collections
import _collections
try:
    observe(_collections.deque((1, 2), 0))
    observe((bytearray(b'ab')[:]).istitle())
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(lambda: 0): getattr(type(value), name).__get__(value)})().__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(map(repr, (any1 for any1 in reversed('ab'))))
except Exception as error:
    print 'raised', repr(error)
