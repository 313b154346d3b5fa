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
try:
    try:
        raise ValueError('bad')
    except RuntimeError, error:
        print type(error).__name__[:3], len(error.args)
        print repr(-2147483648)
    except:
        list10 = [(item * 4294967295 % 128, item)[5 % 2] for item in range(74)] + range(8, 95) + range(86, 0, -1)
        list10.sort(key=lambda item: item // -3)
        print hash(tuple(list10))
        print 'at', 3
except Exception as error:
    print 'raised', repr(error)
try:
    observe((((len(frozenset('abc')) * 7) >> 15)).__rmod__((-413)))
except Exception as error:
    print 'raised', repr(error)
