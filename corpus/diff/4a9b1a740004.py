def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    deque18 = _collections.deque(('ab').swapcase()[-2:3])
except Exception as error:
    print 'raised', repr(error)
try:
    for int20 in deque18:
        deque18.reverse()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(UnicodeTranslateError(8.4))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 101
        print list(iter(xrange(-0, 0, -1)))
        raise (ValueError, KeyError), 0
    except Exception:
        print 189
        any21 = xrange(3)
except Exception as error:
    print 'raised', repr(error)
