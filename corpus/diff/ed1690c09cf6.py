# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
from itertools import combinations, combinations_with_replacement, permutations, product
def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result
try:
    int1 = -9
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        1 / 0
    finally:
        temp2 = ({(1, 'a'), u'ab'} is not None)
        del temp2
        print 'temp2' in dir()
        def unary3(any4):
            print repr(any4)
            observe((GeneratorExit(65536)).__new__(type(3)))
            return (u'%c' % u'')
        print repr(unary3({}.get(1.0)))
except Exception as error:
    print 'raised', repr(error)
