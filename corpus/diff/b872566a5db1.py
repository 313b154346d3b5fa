def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print ('%x' % (-4 * 90025892))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=memoryview(bytearray(b'ab')): getattr(type(value), name).__get__(value)})().__repr__()[:5])
    for int1 in range(1):
        print 134
    observe(callable(' aaa,Eggs aaa '))
except Exception as error:
    print 'raised', repr(error)
