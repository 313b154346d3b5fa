def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((255).__ror__(4))
except Exception as error:
    print 'raised', repr(error)
try:
    for int13, any14 in zip(range(3), [65536, 8, 1, 017]):
        print 143
    else:
        print (not None)
        raise RuntimeError((-9 + 5.5j))
except Exception as error:
    print 'raised', repr(error)
try:
    for int15, any16 in enumerate([8, 2, 2, 255]):
        if int15 > 4: break
        print repr(any16)
        try:
            break
        finally:
            print repr(int15)
            observe(int15.__sub__(cmp(u'Eggs'[0:None:2], 0)), int15)
        for int17, any18 in enumerate([next(iter(xrange(3)), ''), ('%-s' % (1.0,))]):
            if int17 > 4: break
            print repr(any18)
            if -7319 == 2147483647:
                print 110
            else:
                print 139
                print format(1e308, '+16n')
            observe(int17.__mod__((1, 2)), int17)
except Exception as error:
    print 'raised', repr(error)
