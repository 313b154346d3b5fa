def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list3 = [-8, 6, 0, 255]
try:
    list3[:] *= 1
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%#29d' % 1073741823)
except Exception as error:
    print 'raised', repr(error)
try:
    del list3[0]
    print repr(445)
except Exception as error:
    print 'raised', repr(error)
import operator
try:
    observe(getattr(1, 'a', (~((~0x7f) if not 0 else -2))))
except Exception as error:
    print 'raised', repr(error)
try:
    for int4 in range(2L):
        def temp5(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(9223372036854775804, 9223372036854775807):
                b = 1 * 256
                a = row[2 % 3] & a
                del a
            return a, b, kept
        observe(temp5(9, 2147483647))
except Exception as error:
    print 'raised', repr(error)
