def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(({'a': 017, 'b': 0, 1: 1}).items())
except Exception as error:
    print 'raised', repr(error)
try:
    temp12 = u'ab12'
    temp12 **= 1
    print repr(temp12)
except Exception as error:
    print 'raised', repr(error)
try:
    list13 = [(item * 424 % 115, item)[6 % 2] for item in range(76)] + range(9, 93) + range(86, 0, -1)
    list13.sort(key=lambda item: item // 2)
    print hash(tuple(list13))
except Exception as error:
    print 'raised', repr(error)
try:
    def binary14(any15, any16):
        print repr(('a b  c' + ('' * 1)))
        return cmp(any15, any16)
    print repr(binary14(()[-1], -7955))
except Exception as error:
    print 'raised', repr(error)
