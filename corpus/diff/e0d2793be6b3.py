def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {'a': '\'b', 'b': 'a', 1: 94641025}
try:
    observe(({hashable7: 'aaa\r\n' for hashable7 in ''}).update(dict1))
    dict1.update(dict.fromkeys(range(26)))
    print repr(2147483647)
except Exception as error:
    print 'raised', repr(error)
try:
    print (''[:]).format(((2 ** 192 - 2 ** 64) + 5))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(chr(255))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict1.iterkeys(), dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((256).conjugate())
    observe(dict1.viewvalues(), dict1)
except Exception as error:
    print 'raised', repr(error)
