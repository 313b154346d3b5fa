def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr((lambda (a, b), c=0b101: (c, b, a))((017, frozenset('ab'))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray(u'spam', 'ascii', 'backslashreplace'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((buffer((bytearray(b'ab') * 1), 5)).__repr__()[:5])
    observe(({1: 2}.itervalues()).__iter__())
    print 0.5, True
except Exception as error:
    print 'raised', repr(error)
# py27: perturb=6 variant=9
