# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    class Class30(object):
        def __repr__(self): return '<thing 0>'
        def __hash__(self): return 2 ** 64
        def __cmp__(self, other): return 0
        def __rpow__(self, *others):
            print 'power', repr(others)
            return -1
        def __invert__(self):
            print 'in', 171
            return [256, 0, 6, 8][1:2:2]
    numeric31 = Class30()
    temp32 = numeric31
    print repr(pow(temp32, 1.5, 7))
    temp32 **= 1.5
    print repr(temp32), repr(divmod(numeric31, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((reversed(xrange(9223372036854775805, 9223372036854775807))).next())
except Exception as error:
    print 'raised', repr(error)
