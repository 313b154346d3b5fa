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
    print repr({1, 2, 3})
    import _io
    temp1 = _io.IncrementalNewlineDecoder(None, 0)
    observe(temp1.decode(u'a'), temp1.getstate(), temp1.decode(u'\nb\r', 0), temp1.newlines)
    observe(temp1.setstate((b'', True)), temp1.decode(u'', True), temp1.reset(), temp1.newlines)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(combinations.next(), combinations)
except Exception as error:
    print 'raised', repr(error)
