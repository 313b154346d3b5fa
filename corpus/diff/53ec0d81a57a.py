# A warning that is ignored still enters its registry.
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
        print 198
    finally:
        print 159
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=type(__builtins__)('name'): getattr(type(value), name).__get__(value)})().__init__(u'\u0301'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((('%c' % 98)).__repr__())
except Exception as error:
    print 'raised', repr(error)
