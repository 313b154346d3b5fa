def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict5 = {0: 'x', 8: 'y'}
try:
    observe(dict5.copy(), dict5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((frozenset('ab')).copy())
    def temp8(a):
        return lambda b=1: ((), 18446744073709551615)
    closure9 = temp8(([] if [90990835, 1, 7, -2147483648] else u'\x20a1_'))
    print repr(type(closure9)(closure9.func_code, {}, 'name', ((u'\u0130', 32767),), closure9.func_closure)())
    observe(dict({u'a': 0, u'a': 404}))
except Exception as error:
    print 'raised', repr(error)
try:
    print list(((int10, 0) for int10 in xrange(-3, 9, 3) if True and ()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=' X,Hello World 12 ': getattr(type(value), name).__get__(value)})().__str__())
except Exception as error:
    print 'raised', repr(error)
try:
    any11 = (-9223372036854775807 - 1)
except Exception as error:
    print 'raised', repr(error)
