def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr((lambda a=1, b=2, *rest, **named: (''[:], apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), {1: 2, 3: 4}, {'c': frozenset()})))([3, 1, 2], c=[], *()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('')
except Exception as error:
    print 'raised', repr(error)
try:
    for int12 in range(3):
        continue
        observe(ord('ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    list13 = [(), -2, 1]
except Exception as error:
    print 'raised', repr(error)
