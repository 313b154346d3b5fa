# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
deque3 = _collections.deque([2.5])
try:
    observe((str({0: 'a', 3: [], 4294967295: 1, u'a': 2, -2: 3, -1: 4})).rindex(' '))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(deque3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(deque3.__init__(('', 'a b  c', 'a b  c')), deque3)
except Exception as error:
    print 'raised', repr(error)
try:
    dict4 = {16: '\0', (4294967295 * 8): 489}
except Exception as error:
    print 'raised', repr(error)
