# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    try:
        print repr('')
        raise AttributeError
        raise RuntimeError, (' Eggs,ab a1_ ', ' spam,spam spam '), None
    except Exception:
        if ((float('nan') * (2.25e-13 - (18446744073709551615 << 4))) > set(())):
            print repr(1)
            if (' a1_,b \' ' != 65536):
                print repr(-16L)
                observe(next((int3 for int3 in (1, 2))))
            elif (u'7'[2:0] == '12'):
                list4 = [int5 ^ 2 for int5 in [93610949, len({0: 'x', 8: 'y'})] if int5 > 443]
                observe(('X'.upper).__self__)
        else:
            observe((__import__('thread')._local()).__delattr__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((`int(False)`).splitlines(True))
    print repr('ab\0' < '%%')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((len({(65536 >> 7), 0}) - ((long('') * -1) * 7L)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('{}ab')
except Exception as error:
    print 'raised', repr(error)
