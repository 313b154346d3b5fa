def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((complex(7.9e6, (not (128 << 7)))).__getnewargs__())
except Exception as error:
    print 'raised', repr(error)
try:
    iterator1 = ((int2, '') for int2 in range(3) if not 'a')
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:*<18}{{}}'.format(8L)
    print repr(4)
    observe(((u'%s%r' % (u'b', 1073741824))).__le__(''))
except Exception as error:
    print 'raised', repr(error)
try:
    print 4294967296, None
except Exception as error:
    print 'raised', repr(error)
try:
    print format((4 if False else 255) % 300, 'c')
except Exception as error:
    print 'raised', repr(error)
