# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = range(5)
tuple2 = ('X12', 'Z', 9007199254740993)
unicode3 = u'\u2028a'
long4 = 18446744073709551615
class Class5(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = 'a'
    def __getattr__(self, name):
        print 'get', name
        if name[:2] == '__' or name == 'next':
            raise AttributeError(name)
        pass
        return ((oct(2147483647)).strip() + ('' + '\n'))
    def method(self, *tuple7):
        list1[False:] = "Hello World" '12'.partition('a')[-1:-9]
        return tuple7
    class Class8(object):
        def __repr__(self): return '<thing 1>'
        def __hash__(self): return 0
        def __cmp__(self, other): return 0
        def __get__(self, instance, owner):
            del list1[:1]
            return instance is None, {0: 'x', 8: 'y'}
        __set__ = __delete__ = lambda self, *arguments: observe(arguments[1:])
    a = Class8()
    b = property(lambda self: (-9223372036854775807 - 1))
holder6 = Class5()
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(str(({0: 'x', 8: 'y'}, 0b101))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(long4.__mod__(0), long4)
    print -4.33
    observe(max(((long4 // -4294967296) // (18446744073709551615 or 1L)), list1))
except Exception as error:
    print 'raised', repr(error)
set9 = set([0, 'a', u' aaa a1_'])
try:
    observe(set9.__sub__((frozenset('ab') ^ frozenset('ab'))), set9)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u''[:]).format(bin(False), True, a=(bytearray(b'ab') + bytearray(b'ab'))))
    observe(({str(int10): int10 for int10 in xrange(9223372036854775805, 9223372036854775807) if int10}.iterkeys()).next())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(tuple2.__len__(), tuple2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((9007199254740993).__abs__())
except Exception as error:
    print 'raised', repr(error)
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    def temp11(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            a = b = (c * 0.5)
            a = 256 * 256
            b = 0.5 ^ b
        return a, b, kept
    observe(temp11(128, 8))
    observe(oct((9223372036854775808 != 'a')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SyntaxWarning((-9223372036854775807 / 3), -1))
except Exception as error:
    print 'raised', repr(error)
float12 = 0.49999999999999994
try:
    print tuple2
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('b12').startswith(' '))
except Exception as error:
    print 'raised', repr(error)
dict13 = {9: (2 ** 53 + 1L), 16: [], -2: 1, 439: 2, 32767: 3, 1.1: 4}
try:
    print repr((dict13, tuple2, tuple2))
except Exception as error:
    print 'raised', repr(error)
