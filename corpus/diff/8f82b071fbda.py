def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    def temp12(a, b, row=[300, 2.5, -7]):
        kept = []
        return a, b, kept
    for int14 in range(3):
        observe(temp12(1 / 4.0, 7 + 1000))
        break
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({hashable13 for hashable13 in {-2, (-9223372036854775807 - 1)}}).pop())
except Exception as error:
    print 'raised', repr(error)
try:
    print [1, u'a', 2],
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({1, 2, 3}).pop())
except Exception as error:
    print 'raised', repr(error)
try:
    pass
    print ('%01c' % 0)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(-97371233): getattr(type(value), name).__get__(value)})().__cmp__(-7526))
except Exception as error:
    print 'raised', repr(error)
