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
    observe(classmethod((lambda *values: values)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((any6 for any6 in frozenset())).next())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((((2 ** 127) & (len({0: 'x', 8: 'y'}) ^ (257 & 9223372036854775807)))).__trunc__())
except Exception as error:
    print 'raised', repr(error)
