from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
complex20 = 1e308j
try:
    observe(GeneratorExit(dict.fromkeys('0'.decode('latin-1', 'ignore').encode('utf-7', 'backslashreplace'), ((), True))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(1, 2): getattr(type(value), name).__get__(value)})().__ne__(()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(complex20.__eq__(complex20), complex20)
except Exception as error:
    print 'raised', repr(error)
import zlib
Compress21, Decompress22 = zlib.compressobj(0, 8, 9, 1), zlib.decompressobj()
try:
    print bool(frozenset('ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp23(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            a, b = b, 3
            a = b = 6
            b /= row[1 % 3]
        return a, b, kept
    observe(temp23(1 + 1000, -2147483648))
    print repr('%')
except Exception as error:
    print 'raised', repr(error)
