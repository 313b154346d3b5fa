# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    for int1, any2 in enumerate(iter([{}, {1, 2, 3}, 0])):
        if int1 > 4: break
        print repr(any2)
        print repr(next(iter(('%s' % ('a',))), list([int7 - 0x7f for int7 in xrange(9223372036854775805, 9223372036854775807) if int7 < 2147483648])[-1]))
        break
except Exception as error:
    print 'raised', repr(error)
try:
    observe(next(iter([])))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(''[0])
except Exception as error:
    print 'raised', repr(error)
