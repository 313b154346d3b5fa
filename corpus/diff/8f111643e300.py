"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int3 = 1
bytearray4 = bytearray(b'')
try:
    bytearray4[1:] = 'Eggs'
    print repr(bytearray4)
    def temp5(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            a //= (c + 300)
            c -= (c + 300)
            b *= row[5 % 3]
        return a, b, kept
    observe(temp5(5 + 1000, 3 + 1000))
    observe(int3.bit_length(), int3)
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print True
    class Temp6(object):
        __slots__ = ('a', 'b')
    temp7 = Temp6()
    temp7.a = -9223372036854775809
    print repr(temp7.a), hasattr(temp7, 'b'), hasattr(temp7, '__dict__'), sorted(vars(Temp6))
    del temp7.a
    print getattr(temp7, 'method', 0)
    print repr({0: 'x', 8: 'y'})
except Exception as error:
    print 'raised', repr(error)
