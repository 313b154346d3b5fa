# py27: collect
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
    observe((staticmethod(len)).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((2147483648 + 7) if (u'' in 'a b  c') else [9007199254740993, 7, 8, 1073741824]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((([any1 for any1 in (int2 for int2 in (1, 2))] + [])).index(-9223372036854775807))
except Exception as error:
    print 'raised', repr(error)
try:
    print (2 ** 192 - 2 ** 64)
    observe(coerce(1.0, -2147483648))
    print format(2 % 300, 'c')
except Exception as error:
    print 'raised', repr(error)
