# py27: collect
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import math
import math
list1 = range(26)
set2 = set([1L, 1L, 3.0, (1, 'a'), ' 12,spam a ', '''spam'''])
def nullary3():
    print format(9007199254740993 % 300, 'c')
    any4 = slice(1, 2)
    if (None == any4) or any4:
        print 197
        observe(list1.sort(), list1)
    else:
        print 'at', 4
    print repr(-3.98)
    return frozenset('ab')
frozenset5 = frozenset(())
def binary6(any7, any8):
    assert not (('' + 'a b  c').partition(' ') + ((65536 - 9), any7))
    return cmp(any7, any8)
try:
    print isinstance(bytearray(b'ab'), type((u'\uac01' in list1)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': 1}))).iteritems())
except Exception as error:
    print 'raised', repr(error)
try:
    if ({u'a': 9223372036854775807, 257: [], 4294967296: 1, True: 2, 1L: 3, 0: 4}.get('-b') == list(iter((1, 2)))):
        print 122
    else:
        print format(complex(017, 256), '.9F')
except Exception as error:
    print 'raised', repr(error)
class Class9(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 0
    a = b = 'a'
    class Class11:
        def __repr__(self): return '<thing 2>'
        def __hash__(self): return 8
        def __cmp__(self, other): return -1
        def __get__(self, instance, owner):
            list1.sort()
            return instance is None, 18446744073709551616
        pass
    b = Class11()
    method = staticmethod(lambda *arguments: arguments)
    class Class12(object):
        def __repr__(self): return '<thing 0>'
        def __hash__(self): return -1
        def __cmp__(self, other): return 1
        def __get__(self, instance, owner):
            print 'in', 175
            return instance is None, {True: '', 0: [], 65536: 1, 8: 2, 2147483648: 3, 'b': 4}
        __set__ = __delete__ = lambda self, *arguments: observe(arguments[1:])
    method = Class12()
    def method(self, *tuple13):
        print 'in', 100
        return tuple13
holder10 = Class9()
try:
    print list(iter('ab'))
except Exception as error:
    print 'raised', repr(error)
iterator14 = iter(['a b  c'])
try:
    try:
        print 150
        raise RuntimeError, (-7906, 1e16), None
    except Exception:
        print repr({1L: u'\u0663', 1L: 1e16})
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    observe(math.atanh(1.4))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(any(((int15, holder10) for int15 in (94279224, 128, (18446744073709551616).bit_length()) if not 'a b  c'.decode('utf-8', 'ignore'))))
except Exception as error:
    print 'raised', repr(error)
import _io
BufferedRandom16 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'\0'), 4)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=int: getattr(type(value), name).__get__(value)})().__repr__())
except Exception as error:
    print 'raised', repr(error)
class Class17:
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    __float__ = lambda self: 2.4
    def __rtruediv__(self, other, *rest):
        print 'in', 160
        return (u'Hello World12', ' ab,spam a1_ ', 65536)
    def __nonzero__(self):
        print 'in', 160
        return -1
    def __xor__(self, other):
        pass
        return ((float('-inf') - -0.0) * 1073741824)
    __rxor__ = __xor__
    def __neg__(self):
        pass
        return u'b'
    def __mul__(self, other):
        list1[1:9223372036854775807] += [[9], (1, 4294967296), 2]
        return 2.8
    __rmul__ = __mul__
numeric18 = Class17()
try:
    observe(max(list1, u'\xe9'[:0], key=repr))
    observe(BufferedRandom16.read(8), BufferedRandom16)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BufferedRandom16.readable(), BufferedRandom16)
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp19 = compile('def f(x, (y, z)=(1, 2), *r, **k): return lambda: x\na = f(1)()', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp20 = [temp19]
    for node in temp20:
        for field in node._fields:
            item = getattr(node, field)
            temp20.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp20[129 % len(temp20)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    pass
    temp21 = {'a': 0}
    exec compile(temp19, 'tree', 'exec') in temp21
    print repr(temp21.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set2, set2, list1))
except Exception as error:
    print 'raised', repr(error)
