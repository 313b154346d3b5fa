def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _warnings
try:
    observe(_warnings.warn('\0', DeprecationWarning, 20))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_warnings.warn_explicit(u' a 12', DeprecationWarning, (((+-6) & (-4294967295)) >> 62), True))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=property(): getattr(type(value), name).__get__(value)})().__init__(bytearray(b'ab')[-1:1]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=frozenset(range(4)): getattr(type(value), name).__get__(value)})().__rsub__({1, 2, 3}))
except Exception as error:
    print 'raised', repr(error)
