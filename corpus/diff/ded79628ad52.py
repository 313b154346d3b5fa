from __future__ import absolute_import, with_statement
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(MemoryError('a b  c'.partition('a'), ([0x7f, 2, 8, 6] * 1)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({(1, 'ab'), ''}).intersection([5, 'a', 'ab', True, 4, u'ab']))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp1(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            b = (c * 0.5) - a
            del a
            c = row[a]
        return a, b, kept
    observe(temp1(11, -3.23))
except Exception as error:
    print 'raised', repr(error)
