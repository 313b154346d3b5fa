def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    class Old1:
        def __repr__(self): return '<thing 2>'
        def __hash__(self): return 1
        def __cmp__(self, other): return -1
        def __floordiv__(self, other):
            pass
            return 5j
        __rfloordiv__ = __floordiv__
        def __delitem__(self, *arguments):
            print 'store', repr(arguments)
            print 'in', 154
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old1(): getattr(type(value), name).__get__(value)})().__eq__(Old1()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old1(): getattr(type(value), name).__get__(value)})().__ifloordiv__(Old1()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(462)
except Exception as error:
    print 'raised', repr(error)
