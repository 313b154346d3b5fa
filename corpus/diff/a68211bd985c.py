def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import datetime as datetime_module
try:
    observe(tuple())
    observe(len(locals()) > 0)
except Exception as error:
    print 'raised', repr(error)
try:
    iterator1 = (int2 for int2 in (1, 2))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(datetime_module.timedelta((1e23 * 9), 0.8, (9007199254740992.0 * 18446744073709551615), 98541493, (4294967296 | -6), -0.0, 0.0))
except Exception as error:
    print 'raised', repr(error)
