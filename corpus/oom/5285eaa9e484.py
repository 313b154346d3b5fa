def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print -10L
except Exception as error:
    print 'raised', repr(error)
try:
    def temp7(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            a = b = (c + 300)
            c = (c + 300) / 0.5
            kept.append(a)
        return a, b, kept
    observe(temp7(3 / 4.0, 4 + 1000))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=set(bytearray(b'ab')): getattr(type(value), name).__get__(value)})().__len__())
except Exception as error:
    print 'raised', repr(error)
