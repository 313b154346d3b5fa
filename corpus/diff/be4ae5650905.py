# py27: each
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import math
try:
    observe(([(), 'a b  c'].__len__).__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
try:
    observe(math.acos(0.94))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print False
        1 / 0
        raise SyntaxError, (11, 0), None
    except Exception:
        print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))('abX', 6.71e-15, set(), False))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(math.erfc(float((017 << 62))))
    observe((bytearray(b'ab')).append(98))
    observe((reversed((0, 4294967295, 6))).__iter__())
    try:
        observe(IOError('Eggs'))
        {}[8]
    finally:
        print repr(3)
        str1 = ('a b  c'[:]).zfill(2)
except Exception as error:
    print 'raised', repr(error)
