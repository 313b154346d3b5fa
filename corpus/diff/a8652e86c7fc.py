# py27: pools-off
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {(-9223372036854775807 - 1): ' ', 'a b  c': -2}
try:
    list15 = [(item * 257 % 163, item)[9 % 2] for item in range(71)] + range(4, 95) + range(88, 0, -1)
    list15.sort(key=lambda item: item // -1)
    print hash(tuple(list15))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(FutureWarning())
except Exception as error:
    print 'raised', repr(error)
