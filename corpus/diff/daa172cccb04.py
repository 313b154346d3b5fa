from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = [7, 1, 0, 65535]
import operator
class Class2:
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __enter__(self):
        print 'in', 111
        return (bytearray(b'ab') is str(''))
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 178
        return 7.12e-11
manager3 = Class2()
class Class4(tuple):
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    __len__ = lambda self: 2147483647
tuple5 = Class4((1, 2))
str6 = '-Eggs'
try:
    print repr(xrange(9223372036854775805, 9223372036854775807)[-2])
    observe(operator.div(ord('\n'), float('inf')))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))('b', **{'b': {2.5: 'a', True: 0}, 'c': -9223372036854775807}))
except Exception as error:
    print 'raised', repr(error)
try:
    print (pow((hash(1e308j) + (~(1 - 2 ** 128))), 2, 1) | -8)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(manager3 >= repr('\r\n\n'))
except Exception as error:
    print 'raised', repr(error)
try:
    (6 - 017)
    def unary7(any8):
        temp9 = manager3
        temp9 *= 0
        print repr(temp9)
        return pow(long(u'\u06630'), -1, 1)
    print repr(unary7(0xffffffffL))
    print repr(xrange(-2, 0, -2))
    observe(list1.__delslice__(2, 0L), list1)
except Exception as error:
    print 'raised', repr(error)
try:
    del list1[:False]
    print repr(list1)
except Exception as error:
    print 'raised', repr(error)
class Class10(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 1
    def __gt__(self, other):
        raise IndexError
        return str6
    __float__ = lambda self: float('nan')
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: (0L & (94505900 not in {}.viewkeys()))
    def __nonzero__(self):
        print 'in', 155
        return 3
    def __idiv__(self, other, *rest):
        print 'in', 173
        return ((0x7f >> 32) * 12)
    def __invert__(self):
        print 'in', 192
        return NotImplemented
numeric11 = Class10()
try:
    observe(reduce((lambda a, b: (b, a)), tuple5, str6))
except Exception as error:
    print 'raised', repr(error)
try:
    print list1
except Exception as error:
    print 'raised', repr(error)
try:
    iterator12 = enumerate(list1)
    print repr((u'12' + str6))
    observe(str6.isalpha(), str6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.or_(7, 9007199254740993))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str6, tuple5, tuple5))
except Exception as error:
    print 'raised', repr(error)
