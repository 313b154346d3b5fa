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
    observe(_collections.defaultdict(None, {}.copy()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((slice(5)).step)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp21(a, b=1):
        return a, b
    temp21.func_defaults = ((-1, 'a b  c') * -1)
    print repr(temp21('ab')), temp21.__name__
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(9 - (u'\x20' + (('%c' % 9)).ljust(3)))
except Exception as error:
    print 'raised', repr(error)
