# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
unicode15 = u'aaaa'
try:
    observe((buffer(b'abcdef')).__len__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=UnicodeTranslateError(chr(127).decode('utf-8', 'ignore'), -2, -1, b'why'): getattr(type(value), name).__get__(value)})().__str__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode15.index(' ', -2, 3), unicode15)
except Exception as error:
    print 'raised', repr(error)
