# At exit the interpreter waits for threads, but not for daemons, whatever those are doing.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str10 = "b" 'Eggs'
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=9007199254740992.0: getattr(type(value), name).__get__(value)})().__rsub__((18446744073709551615 ^ (-5 | -2147483648))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((__import__('thread')._local()).__delattr__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((65535).__nonzero__())
    iterator11 = (int12 for int12 in (1, 2))
except Exception as error:
    print 'raised', repr(error)
