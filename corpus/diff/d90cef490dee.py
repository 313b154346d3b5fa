# py27: pools-off
# What __reduce_ex__ gathers of an object.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import future_builtins
def reduced(value):
    return value.__reduce_ex__(2)[1:3]
try:
    iterator1 = iter(u'ab')
except Exception as error:
    print 'raised', repr(error)
try:
    def unary2(any3):
        temp4 = float('-nan')
        temp4 >>= 1
        print repr(temp4)
        return range(3)
    print repr(unary2(((2 ** 192 - 2 ** 64) % (0xffffffffL or 1L))))
except Exception as error:
    print 'raised', repr(error)
try:
    int5 = len(frozenset())
    observe(hash(()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(future_builtins.map())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(9.35e-19)
except Exception as error:
    print 'raised', repr(error)
