# py27: pools-off
# Unwinding links one traceback object for each frame, and raising again adds to the chain.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str3 = ' Hello World,a b '
try:
    print repr((16 << 4))
except Exception as error:
    print 'raised', repr(error)
str7 = "Eggs" 'ab'
import _warnings
import _collections
try:
    observe(_warnings.warn_explicit(str3, UserWarning, ' a,X 12 ', 20, 'b', {float('inf'): 1, 0: [], u'': 1, 'a': 2, 1.0: 3, 1: 4}, dict([(1, 2)])))
except Exception as error:
    print 'raised', repr(error)
try:
    print -8.01
except Exception as error:
    print 'raised', repr(error)
