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
    print repr(['ab', 'a b  c'])
    observe(((1).__add__).__hash__() * 0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SystemError((2.5 // 1)))
except Exception as error:
    print 'raised', repr(error)
