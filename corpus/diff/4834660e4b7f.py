def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=type('Class', (object,), {'a': bytearray(b'{}')}): getattr(type(value), name).__get__(value)})().__init__(xrange(9223372036854775805, 9223372036854775807)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((super(bool, True)).__get__(1, int))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([-6, "a" 'a1_'])
except Exception as error:
    print 'raised', repr(error)
