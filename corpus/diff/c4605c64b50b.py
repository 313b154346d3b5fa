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
    observe(intern(b' X,b \x20 '))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((10 ** 30) // -4294967296))
    for int2, any3 in enumerate([-4.33, 0, True]):
        if int2 > 4: break
        print repr(any3)
        any4 = ([(not int2), any3, (((1, 2) * 4) + tuple({1: 2}.viewitems()))] <= [-7714, 7, 5, 256])
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 0.6
        raise ValueError('bad')
    except Exception:
        print 155
        print format(repr(-9223372036854775807), '0>.7s')
    print ('%4s' % (True,))
    print ('%d' % (9007199254740993 | 128))
except Exception as error:
    print 'raised', repr(error)
