"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = [(-9223372036854775807 - 1), 0xffffffffL, 65535]
import _collections
defaultdict2 = _collections.defaultdict(int, {0: 'x', 8: 'y'})
unicode3 = u'bb'
long4 = (2 ** 192 - 2 ** 64)
set5 = set(range(17))
try:
    observe(unicode3.find('Z'), unicode3)
except Exception as error:
    print 'raised', repr(error)
try:
    import _io
    def attempt(name, *arguments):
        try:
            observe(getattr(stream, name)(*arguments))
        except Exception as error:
            print 'raised', repr(error)
    stream = _io.StringIO(u'one\ntwo\r\nthree\r' + u' a b', '\n')
    attempt('tell')
    attempt('write', u'a' + u'\r\n')
    attempt('truncate')
    attempt('readlines', 9)
    attempt('read', 12)
    attempt('isatty')
    attempt('seek', -1)
    attempt('readline', None)
    observe(stream.newlines, stream.getvalue())
except Exception as error:
    print 'raised', repr(error)
try:
    print format('\0X', '<.4s')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list1.__gt__(list1), list1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((iter(([0] + ['spam', '{}']).pop, 0)).__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((((sum([1, 2, 3]) | 9223372036854775807) | -7238) and 99894167))
except Exception as error:
    print 'raised', repr(error)
try:
    print list(iter((1, 2)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(*14))
    for int6, any7 in enumerate(list1):
        if int6 > 4: break
        print repr(any7)
        print repr(unicode3)
    print repr((-1 & (long4).bit_length()))
    print 2.3e0
except Exception as error:
    print 'raised', repr(error)
try:
    print ('<%6r>' % (18446744073709551615,))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.deque('ab'.decode('ascii', 'ignore'), 3))
    print repr((5.3, {'a b  c': -8.18, -1: repr(257)}))
except Exception as error:
    print 'raised', repr(error)
class Class8:
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 8
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __index__(self):
        del list1[False:0:1]
        return 3
    __int__ = __float__ = __index__
indexer9 = Class8()
try:
    observe(((lambda a, *b: a + 1).func_code).co_code)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(list1)
    print repr(list1)
    observe(complex(94614945, -0j))
except Exception as error:
    print 'raised', repr(error)
def yielder10():
    print 1.9
    yield 2.6
    print repr(list1)
try:
    print repr((set5, unicode3, set5))
except Exception as error:
    print 'raised', repr(error)
