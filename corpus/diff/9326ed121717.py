# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list2 = [-5, 8, 6, 257]
int6 = 3
try:
    observe(bytes())
except Exception as error:
    print 'raised', repr(error)
try:
    for int7, any8 in enumerate([441, 7, 3, 1073741824]):
        if int7 > 4: break
        print repr(any8)
        for int9 in range(True):
            observe(int6.__rlshift__(0), int6)
            if int7 > int7:
                continue
except Exception as error:
    print 'raised', repr(error)
