# py27: pools-off
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((u'a1_').__eq__('a b  c'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int8 in range(3):
            print repr(int8)
    finally:
        print 'at', 6
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=buffer(bytearray(b'ab'), 9): getattr(type(value), name).__get__(value)})().__getitem__(-2))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((int.__add__).__repr__())
except Exception as error:
    print 'raised', repr(error)
