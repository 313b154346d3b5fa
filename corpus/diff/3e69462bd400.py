def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(BytesWarning())
except Exception as error:
    print 'raised', repr(error)
try:
    def binary3(any4, any5):
        print 102
        return cmp(any4, any5)
    print repr(binary3(' ab,aaa a1_ ', (float('-inf') * (2 ** 53 + 1L))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((-1 << 60))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=set(): getattr(type(value), name).__get__(value)})().__isub__({-7603, '\''}))
except Exception as error:
    print 'raised', repr(error)
