def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import gc
try:
    observe(gc.set_debug(True))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp8:
        pass
    try:
        raise Temp8, Temp8()
    except (OverflowError, Temp8):
        for int9 in range(3):
            try:
                continue
            finally:
                observe(gc.set_debug(0))
                break
except Exception as error:
    print 'raised', repr(error)
try:
    observe(gc.isenabled())
except Exception as error:
    print 'raised', repr(error)
