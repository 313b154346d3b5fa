"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str15 = ' aaa,spam X '
import datetime as datetime_module
list14 = [10, 8, 8, 255]
try:
    try:
        observe((str15).__sizeof__() and 0)
        print 'at', 6
        raise KeyError((u'ab'[:] if 2 >= (-9223372036854775807 - 1) else (~9007199254740993)))
    except Exception:
        print 123
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter((True, 8.8e7)), -7910))
except Exception as error:
    print 'raised', repr(error)
