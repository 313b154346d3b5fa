# The line, offset and text of errors in tokens.

def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(slice(-2, 2, -2))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp12:
        def write(self, text):
            print 'wrote', repr(text)
    temp13 = Temp12()
    print >>temp13, 'Z'.partition('b'), 'ab',
    print >>temp13, u'\xdf\xbd'
    print getattr(temp13, 'softspace', None)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set(({1, 2, 3}).difference({-1: 2147483648, (1, 'a'): [], 0: 1, 1L: 2, 1.0: 3, -2: 4})))
    observe((((set((65536, 7, 18446744073709551615)) | frozenset((frozenset() | {1, 2, 3})))).intersection((len({}), -6, 2), 'a b  c')).__ne__(frozenset()))
    observe((iter([1, 2])).next())
    observe(('0').decode('latin-1'))
except Exception as error:
    print 'raised', repr(error)
