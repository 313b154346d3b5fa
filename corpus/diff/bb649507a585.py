def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(intern(b''))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((['%"', 1e22, ' ab,Hello World ab ']).append(True))
except Exception as error:
    print 'raised', repr(error)
try:
    for int1 in range(2):
        print repr('')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(bin((((-4611686018427387904) & (-0x7f)) if (str(bytearray(b'ab')) > 'a') else 128)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({1: 2}.viewitems()).__getattribute__('c'))
except Exception as error:
    print 'raised', repr(error)
