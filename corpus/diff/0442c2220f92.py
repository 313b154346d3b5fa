def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((property(repr)).deleter((lambda value: {1, 2, 3})))
except Exception as error:
    print 'raised', repr(error)
try:
    for int20 in range(5):
        break
    try:
        print 112
    finally:
        print list(((int21, 0.49999999999999994) for int21 in (7, (~-9223372036854775807), 2) if not ((2 ** 1024) * -9223372036854775809)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((set('\n12')).update('', ()))
except Exception as error:
    print 'raised', repr(error)
