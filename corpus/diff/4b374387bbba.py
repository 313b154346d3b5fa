# py27: fail=180
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(((bytearray(b'ab') * 3)).pop(-1))
except Exception as error:
    print 'raised', repr(error)
try:
    for int1, any2 in enumerate(u''):
        if int1 > 4: break
        print repr(any2)
        continue
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=dict.get: getattr(type(value), name).__get__(value)})().__call__({0: 'x', 8: 'y'}.copy()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((map((lambda value: value), u'a1_b')).index('\n\n', 1))
except Exception as error:
    print 'raised', repr(error)
