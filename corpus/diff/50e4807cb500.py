# py27: pools-off
# The constructors, and subclasses.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(1L)
except Exception as error:
    print 'raised', repr(error)
import _random
Random3 = _random.Random(1)
try:
    import _json
    temp4 = _json.make_encoder(None, lambda value: type(value).__name__, repr, None, ':', ',', 0, 0 % 2, 4)
    print repr(temp4([{'spam': 'ab', 'X\r\n': (-3 + 8.5j)}, {'\x0b\x1cX': 2j, 'a': 0}], 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(complex(0.30e-15, False), **{'b': 1e16, 'c': 2.5}))
except Exception as error:
    print 'raised', repr(error)
