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
        for int2 in range(3):
            observe(dict(dict({hashable3: int2 for hashable3 in ()}, a=int2)))
        int4 = 2147483647
    finally:
        for int5, any6 in enumerate(map(repr, [11, 5, 8, 0x7f])):
            if int5 > 4: break
            print repr(any6)
            print repr(int5)
    any7 = ('ab' not in {0: 'x', 8: 'y'}.viewkeys())
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=iter((1, 2)): getattr(type(value), name).__get__(value)})().__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({u'a': 0, -2: [], 420: 1, (1, 'a'): 2, True: 3, 1e16: 4}).has_key(-1))
except Exception as error:
    print 'raised', repr(error)
