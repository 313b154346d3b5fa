# py27: fail=962
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list12 = [0, 406, ()]
try:
    observe(ArithmeticError())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(len(xrange(-0, 2, 3)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((memoryview(b'a b  c')[-2:]).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((object()).__init__((''[-1],)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(1)
except Exception as error:
    print 'raised', repr(error)
