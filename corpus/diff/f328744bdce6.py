"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b'Eggs')
import pyexpat
xmlparser2 = pyexpat.ParserCreate()
import zlib
Compress3, Decompress4 = zlib.compressobj(5, 8, 9, 1), zlib.decompressobj()
import _collections
deque5 = _collections.deque([2], 0)
try:
    observe(bytearray1.splitlines(), bytearray1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=frozenset([-8.66, 413]): getattr(type(value), name).__get__(value)})().__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    print 9.33e-11, (1073741824, 96763609)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.deque(((int6, u'') for int6 in bytearray(b'ab') if True), 4))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(zlib.adler32(b'{}b' * 10))
except Exception as error:
    print 'raised', repr(error)
try:
    print round((0.5 - float('-inf')), 2)
except Exception as error:
    print 'raised', repr(error)
set7 = set(())
try:
    observe((xmlparser2).ExternalEntityParserCreate(None, 'utf-8'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((iter(([0] + [' ', 'ab'][:]).pop, 0)).__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set7.remove((''.decode('utf-16', 'ignore'), (1, -9223372036854775807))), set7)
    dict8 = {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
import _codecs
try:
    print repr(frozenset(set('abc')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((ImportError(7)).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray1, bytearray1, bytearray1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set7.difference_update(), set7)
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder33():
        yield -1
        yield 1
        assert (u'\u2028\u01c5' is not None)
    print repr(list(yielder33()))
except Exception as error:
    print 'raised', repr(error)
