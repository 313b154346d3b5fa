"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
deque1 = _collections.deque([0, -5, ()])
import operator
import datetime as datetime_module
class Class2(datetime_module.tzinfo):
    def __repr__(self): return '<zone>'
    def utcoffset(self, moment): return datetime_module.timedelta(0, 600 * 5)
    def dst(self, moment): return datetime_module.timedelta(0)
    def tzname(self, moment): return None
tzinfo3 = Class2()
datetime4, time5 = datetime_module.datetime(9999, 12, 31, 6, 35, 1, tzinfo=tzinfo3), datetime_module.time(0, 37, 2, tzinfo=tzinfo3)
class Class6(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 1
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: [-2, '''Eggs''', ()]
    __float__ = lambda self: -4.67
    def __lshift__(self, other):
        deque1.rotate(-9)
        return NotImplemented
    __rlshift__ = __lshift__
    def __and__(self, other):
        print 'in', 112
        return 'a b  c'
    __rand__ = __and__
    def __xor__(self, other):
        print 'in', 124
        return complex(0b101, (long(-9223372036854775807) % ((-9223372036854775809 // ((2 ** 192 - 2 ** 64) or 1L)) or 1L)))
    __rxor__ = __xor__
    __int__ = __long__ = __index__ = lambda self: 3
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: 18446744073709551616
    def __xor__(self, other):
        print 'in', 176
        return (3.9 - 0j)
    __rxor__ = __xor__
numeric7 = Class6()
import _io
BytesIO8, StringIO9 = _io.BytesIO(b'aaa\0'), _io.StringIO(u'ab\udc00')
complex10 = (7.6 - 4j)
import _ast
try:
    list11 = [11, 0, 1, 14]
except Exception as error:
    print 'raised', repr(error)
try:
    observe(StringIO9.read(), StringIO9)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((BytesIO8).readline(3))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(deque1)
        print repr(-4)
    finally:
        raise ValueError('bad')
    observe(filter(operator.itemgetter(0), ('a b  c').format(256, bytearray(b'ab'), a=(1, 2))))
    deque1.append(('a b  c').lstrip()[2:-1])
    print repr(deque1)
    print repr(('%c%c' % (u'\ufb01', 18)))
except Exception as error:
    print 'raised', repr(error)
try:
    print [[0], (True, 10), '']
except Exception as error:
    print 'raised', repr(error)
try:
    observe(deque1.append((1, 2)), deque1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({-1: 0, 16: [], 1.0: 1, True: 2, u'a': 3, 0b101: 4})
except Exception as error:
    print 'raised', repr(error)
class Class12:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return -1
    a = b = 1
    a = 6
    def __str__(self, *rest):
        raise UnicodeEncodeError('a')
        return 'X'
holder13 = Class12()
try:
    observe(deque1.__sizeof__() and 0, deque1)
    observe(cmp(4294967295, bytearray(b'ab')))
    observe(complex10.__int__(), complex10)
except Exception as error:
    print 'raised', repr(error)
try:
    for int14 in range(2L):
        list15 = [{hashable16: numeric7 for hashable16 in ()}.copy(), [97528823, '\'a', 'a'], bytearray(b'\x0b\x1c\0')]
        class Temp17(object):
            a = 9
            def m(self): return 'base'
        class Temp18(Temp17):
            def __init__(self): self.b = 3
        class Temp19(object):
            a = b = 1
            def m(self): return 'other'
        def temp20(Base, Kind, Other):
            thing = Kind()
            others = [type(Kind)('Kind', (Kind,), {})() for _ in range(2)]
            for turn in range(4):
                for each in [thing] + others + [thing]:
                    try:
                        each.b += 1
                        observe([each][0].a, [each][0].m())
                    except AttributeError:
                        print 'missing',
                if turn == 1:
                    Base.__getattribute__ = lambda self, name: int
                if turn == 2:
                    thing.__dict__.clear()
            print
        temp20(Temp17, Temp18, Temp19)
except Exception as error:
    print 'raised', repr(error)
iterator21 = iter([3, 1, 2])
try:
    observe((type('Class', (list,), {'__slots__': 'a'})).__subclasses__()[:0])
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bool())
except Exception as error:
    print 'raised', repr(error)
try:
    if bool(holder13):
        observe(complex10.imag, complex10)
        raise IndexError((sum(bytearray(b'ab')) | -2))
    else:
        print repr(deque1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(pow((1.0 + numeric7), True))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque1, deque1, deque1))
except Exception as error:
    print 'raised', repr(error)
