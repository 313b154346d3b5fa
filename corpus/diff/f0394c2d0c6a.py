def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _struct
try:
    observe(hex(0x7f))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter('\r\n12'), 2147483647))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp3(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            if 8 != (c * 0.5):
                kept.append(256 % 0.5)
            del b
            a = c >> b
        return a, b, kept
    observe(temp3(9 / 4.0, 4 + 1000))
except Exception as error:
    print 'raised', repr(error)
try:
    temp4 = 0
    while 1:
        temp4 += 1
        if temp4 > 2: break
        print 'at', 0
except Exception as error:
    print 'raised', repr(error)
