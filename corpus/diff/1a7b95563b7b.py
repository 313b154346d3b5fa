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
try:
    observe(((('12Eggs', '', -7332) + divmod(-0.0, -1))).count(' 12,12 \xff '))
    print repr(' ')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((divmod((-2 + ((2 ** 192 - 2 ** 64) + (10 ** 30))), -3)).__ge__((1, u'XHello World')))
except Exception as error:
    print 'raised', repr(error)
try:
    print float(445)
except Exception as error:
    print 'raised', repr(error)
