def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    sorted(',')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((slice(1, 2)).indices(1))
except Exception as error:
    print 'raised', repr(error)
try:
    if u''.endswith(()) and ''.split():
        [][0]
    elif (([3, 1, 2] + []) >= [int1 & 255 for int1 in xrange(3) if int1 > 32767]):
        print 153
        list2 = [-4, 9, 4, 19]
except Exception as error:
    print 'raised', repr(error)
