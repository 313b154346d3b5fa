"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = dict.fromkeys(range(8), 468)
class Class2(set):
    __slots__ = ()
    def __delitem__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 180
set3 = Class2('abc')
import pyexpat
xmlparser4 = pyexpat.ParserCreate()
dict5 = {'a': 1, 'b': (), 1: 5}
class Old6:
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return -1
    def __cmp__(self, other): return -1
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    def __long__(self):
        print 'in', 159
        return 4
    __int__ = __long__ = __index__ = lambda self: 0
    def __trunc__(self):
        dict5.pop(format(-5, '*<5G'), 0)
        return 3
    def __rshift__(self, other, *rest):
        print 'in', 161
        return NotImplemented
instance7 = Old6()
try:
    set3 ^= set3
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0}{}'.format(hash(9007199254740993))
except Exception as error:
    print 'raised', repr(error)
try:
    print list({'''ab''': 1, '%%': [], 16: 1, 'a': 2, 1: 3, 1L: 4}.iteritems())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=bytearray(b'ab'): getattr(type(value), name).__get__(value)})().__eq__('{}\x0b\x1c'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(instance7.__ilshift__(127), instance7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(super(int, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder8():
        for int9 in range(3):
            try:
                print repr((yield int9))
                yield frozenset('ab')
            finally:
                observe(xmlparser4.StartCdataSectionHandler, xmlparser4)
    print repr(list(yielder8()))
    print repr(bytearray(b'\t'))
    observe((reversed(xrange(3))).__getattribute__('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(b='12', a=(lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1), c=-7947))
    print repr((u'ab', u'Hello World'))
    if True:
        print 120
    else:
        print 109
    observe(pyexpat.error())
except Exception as error:
    print 'raised', repr(error)
try:
    [any10, (any11, any12)] = u'\U0001f600', [repr(int(' -12 ')), 2147483648]
    any10, any11, any12 = any12, any10, any11
    any10, any11 = any11, any10
    print repr((any10, any11, any12))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([long(128), cmp([-9223372036854775807, u'\ufb01'], frozenset('ab'))])
    observe(instance7.__irshift__(instance7), instance7)
except Exception as error:
    print 'raised', repr(error)
import _collections
deque13 = _collections.deque([[1073741824], (' ', 0), True], 4)
try:
    print repr(['"Hello World', 'Hello World'])
except Exception as error:
    print 'raised', repr(error)
try:
    class Class14(object):
        def __repr__(self): return '<thing 2>'
        def __hash__(self): return -1
        def __cmp__(self, other): return cmp(repr(self), repr(other))
        def __pow__(self, *others):
            print 'power', repr(others)
            return -1
        def __rfloordiv__(self, other, *rest):
            print 'in', 164
            return ('%\x2020X' % True)[2:-9:3]
    numeric15 = Class14()
    temp16 = 1.5
    print repr(pow(temp16, numeric15))
    temp16 **= 1
    print repr(temp16), repr(divmod(numeric15, numeric15))
    print repr((1, 2) * 0)
    dict5.clear()
    print repr(set3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((property(repr)).__init__())
    observe((bytearray(b'a b  c')[:]).lstrip())
    print repr(-9223372036854775807)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise StopIteration
    finally:
        print 197
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque13, set3, dict1))
except Exception as error:
    print 'raised', repr(error)
