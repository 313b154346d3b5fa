def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 1
    def __call__(self, *tuple2, **dict3):
        print 'in', 188
        return tuple2, sorted(dict3)
caller4 = Class1()
try:
    def unary5(any6):
        print 107
        return any6
    print repr(unary5(1))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(reduce((lambda a, b: 2), format(256 % 300, 'c'), 473))
except Exception as error:
    print 'raised', repr(error)
