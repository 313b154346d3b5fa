def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(filter((lambda any2: (any2, float('nan'))), iter([1, 2])))
    observe(((u'').strip()[:2147483648]).isdigit())
except Exception as error:
    print 'raised', repr(error)
try:
    any4, any5 = temp6 = ['a', (1, 2)]
    print repr((any4, any5))
    def temp7(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            b += c
            a = b = (c + 300)
            c = 256 / a
        return a, b, kept
    observe(temp7(9 / 4.0, 5 / 4.0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=((cmp('\\', abs(9007199254740992.0)) & 1073741824) | long(0b101)): getattr(type(value), name).__get__(value)})().__xor__(int('+119')))
except Exception as error:
    print 'raised', repr(error)
