def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class2:
    def __index__(self):
        print
        return 1
    __int__ = __index__
try:
    print 15282100000000000024917
except Exception as error:
    print 'raised', repr(error)
try:
    def temp4(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            if a > 8:
                kept.append(a - (c * 0.5))
            c += c
            c %= c
        return a, b, kept
    observe(temp4(65535, 0 + 1000))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('ab')
except Exception as error:
    print 'raised', repr(error)
