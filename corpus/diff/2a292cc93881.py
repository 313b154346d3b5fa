# A warning that is ignored still enters its registry.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(0 < 0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('b').__ge__(u'Hello Worldab'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(eval('a', {'a': (1, 2)}))
except Exception as error:
    print 'raised', repr(error)
int1, str2 = 7, '*'
try:
    observe((pow((10 ** 30), 0)).__rpow__(0))
except Exception as error:
    print 'raised', repr(error)
try:
    int1 >>= 63
except Exception as error:
    print 'raised', repr(error)
