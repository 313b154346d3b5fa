# pools-off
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
    for int4 in range(4):
        dict1.update(dict.fromkeys(range(6)))
        print repr(dict1)
    print repr(dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print dict1
        print 'at', 3
    finally:
        dict2 = dict1
except Exception as error:
    print 'raised', repr(error)
try:
    print 195
except Exception as error:
    print 'raised', repr(error)
try:
    dict3 = {}
except Exception as error:
    print 'raised', repr(error)
try:
    observe((-0j).__rtruediv__(0.6))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp5(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            a = 0.5 // c
            a = b = (c + 300)
            kept.append(c)
        return a, b, kept
    observe(temp5(1, 7 + 1000))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        1 / 0
    finally:
        [][2]
except Exception as error:
    print 'raised', repr(error)
# py27: perturb=16 variant=4
