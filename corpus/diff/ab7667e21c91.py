def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print (3 >= '\0aaa')
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    record34 = sys.long_info
    observe(type(record34)([{'\x0b\x1c', 'aHello World'}, (u'\u2028' + ('' + '')), bytearray(b'ab')]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({65535: float(017), `'ab'`: 2147483647}).clear())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float(' -.4e+31'))
except Exception as error:
    print 'raised', repr(error)
