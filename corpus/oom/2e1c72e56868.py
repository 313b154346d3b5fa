# partial: merging arguments, and replacing its state.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(((bytearray(b'ab')).strip()).title())
    list1 = map((lambda value: value), set({}))
    for int2 in range(3):
        print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))('{}b', b=True))
    list1[1] = (sum(xrange(3)) * 2147483647)
    print repr(list1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(max((18446744073709551616).bit_length(), -6))
except Exception as error:
    print 'raised', repr(error)
try:
    dict3 = {'a': 9.223372036854775807e18, -2: 443}
except Exception as error:
    print 'raised', repr(error)
