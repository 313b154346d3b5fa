# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    def unary3(any4):
        return any4
        return any4
        return 17
    print repr(unary3(3))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(frozenset() & (long('- 1') * (--1)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(id(((1, 2) and True)) * 0)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('ab')
    print 65535
    print repr(u'\nspam')
    observe((bytearray(b'ab')).insert(-1, 97))
except Exception as error:
    print 'raised', repr(error)
