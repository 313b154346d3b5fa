def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(type('Class', (dict,), {'a': 434}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((float('-inf')).__str__())
except Exception as error:
    print 'raised', repr(error)
try:
    str5 = '12'
    observe(hash(-2))
    str6 = '%'
    bytearray7 = bytearray(b'abcdef')
    memoryview(bytearray7)[1:3] = str6
    print repr(bytearray7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('b', 98210287) & '')
except Exception as error:
    print 'raised', repr(error)
