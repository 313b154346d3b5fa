def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    dict6 = {(1, 'a'): 1, -2: 8}
    for int7 in range(2):
        observe(({0: 'x', 8: 'y'}.itervalues()).__getattribute__('__class__'))
        if ('a' > repr(('' + 'ab'))):
            continue
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%.0E' % -6.63)
except Exception as error:
    print 'raised', repr(error)
