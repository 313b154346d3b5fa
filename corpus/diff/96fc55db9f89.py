def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict5 = {0: 'x', 8: 'y'}
list10 = ['a', -8, -6]
try:
    observe((type('Class', (list,), {'__slots__': 'a'})).__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    print ((((65535 / 10) & (6 << 15)) if (dict5 == chr(98)) else (-7213 - (-9223372036854775807 // -4294967296))) == u'Eggs')
    print float(65535), (65536 * (0b101 << 32))
    temp11 = u'12Eggs'
    temp11 += 3
    print repr(temp11)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(0)
except Exception as error:
    print 'raised', repr(error)
