def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={1: 2}.viewkeys(): getattr(type(value), name).__get__(value)})().__rand__({'a': 16, 'b': 91741330, 1: (2 ** 53 + 1L)}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((super(list, sorted((int8 for int8 in (1, 2))))).__self_class__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(1)
except Exception as error:
    print 'raised', repr(error)
