"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(long):
    __slots__ = ()
long2 = Class1(12880900000000000098895)
try:
    observe(super(int, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp3(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            c = 7 + c
            c = 5 / row[5 % 3]
            b = a ^ b
        return a, b, kept
    observe(temp3(256, 2 / 4.0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((memoryview(b'abcdef')).tobytes())
except Exception as error:
    print 'raised', repr(error)
