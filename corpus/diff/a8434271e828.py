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
    def temp19(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            a = b = 1
            b = c ^ row[3 % 3]
            c = row[b]
        return a, b, kept
    observe(temp19(9 / 4.0, 0.1))
except Exception as error:
    print 'raised', repr(error)
try:
    for int22 in range(1):
        print 122
        observe(int22.__add__(int22), int22)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(445)
except Exception as error:
    print 'raised', repr(error)
