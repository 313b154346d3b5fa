"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import math
import math
import array as array_module
array3 = array_module.array(b'd', [1e22])
try:
    observe(math.hypot(0.01, 255))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(array3.__len__(), array3)
except Exception as error:
    print 'raised', repr(error)
try:
    for int4, any5 in zip(range(3), bytearray(b'ab')):
        continue
    else:
        print 181
        observe(array3.__add__(array3), array3)
except Exception as error:
    print 'raised', repr(error)
