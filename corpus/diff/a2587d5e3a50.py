"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
complex1 = (-7 + 9.5j)
class Old2:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    __contains__ = lambda self, item: (-7084 in (False, [3, 1, 2]))
    def __setslice__(self, *arguments):
        print 'store', repr(arguments)
        pass
    __iter__ = lambda self: iter([017, 9, 7, 93990095])
    def __pos__(self):
        print 'in', 109
        return (-3 ** 99)
    def __format__(self, *rest):
        print 'in', 128
        return '\n'
instance3 = Old2()
class Class4(str):
    tag = 16
    def __unicode__(self, *rest):
        pass
        return 'a b  c'
    def __ixor__(self, other, *rest):
        pass
        return 'a b  c'
    def __floordiv__(self, other):
        print 'in', 182
        return '12\t'
    __rfloordiv__ = __floordiv__
str5 = Class4(b'\x0b\x1c')
dict6 = {1: 'a', (): [], 1: 1, 'a': 2, 4: 3, 0: 4}
int7, str8 = 457, '\x0b\x1c'
import _weakref
import _io
BytesIO9, StringIO10 = _io.BytesIO(b'12X'), _io.StringIO(u'baaa')
try:
    if False:
        print repr((-(abs(0.1) ** 0.1)) // xrange(6))
        observe((('%*.*f' % (-1 % 9, 0, 9.223372036854775807e18))).rstrip('a'))
    else:
        dict6.clear()
        print repr(int7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_io.BufferedWriter(__import__('_io').BytesIO(b''), buffer_size=3, max_buffer_size=1))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp11(object):
        def __enter__(self): return xrange(4)
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return False
    with Temp11():
        print repr(int7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int7)
except Exception as error:
    print 'raised', repr(error)
try:
    print (9.55e-14 <= u'\U0001f600')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(min(xrange(4), xrange(3)))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp12(object):
        a = 0
        def method(self): return 1
    class Temp13(Temp12): pass
    temp14 = Temp13()
    for int15 in range(5):
        print repr((temp14.a, temp14.method())),
        if int15 == 5:
            (Temp12, Temp13, temp14)[2].__getattr__ = lambda self, name: 5
    print
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        if ({1, 2, 3} >= {1, 2, 3}):
            def yielder16():
                return
                yield ('ab' > unicode(True))
                yield 16
                print u'\xa0ab'
                observe((bytearray(b'ab')).index(' '))
            print repr(list(yielder16()))
        else:
            observe(({0: 96425130, -9223372036854775809: [], 16: 1, (): 2, 1L: 3, 457: 4}).pop(-2, repr(((2 ** 127) % (18446744073709551615 or 1L)))))
    except Exception as error:
        print 'raised', repr(error)
    else:
        raise ValueError('bad')
    finally:
        print repr(91158938)
    observe(int7.__cmp__(((-9223372036854775807 - 1) << 63)), int7)
    str17 = str8
    observe(BytesIO9.seekable(), BytesIO9)
except Exception as error:
    print 'raised', repr(error)
try:
    for int18, any19 in zip(range(3), iter(xrange(3))):
        print repr(True)
        for int20 in range(1):
            print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(0, 3j, (-(2 ** 192 - 2 ** 64)), any19))
    else:
        raise ValueError('bad')
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=UnicodeEncodeError(b'ascii', u'', -2, 0, b'why'): getattr(type(value), name).__get__(value)})().__str__())
    print repr(' ')
    print format((1e23 - 7), '>11.1F')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BytesIO9.read1(7), BytesIO9)
    observe((u'12').replace((str5).join([str8, '']), (str5 * True)))
    observe(instance3.__divmod__(Old2()), instance3)
    temp21 = 65535
    temp21 **= 0
    print repr(temp21)
except Exception as error:
    print 'raised', repr(error)
try:
    int22 = int7
except Exception as error:
    print 'raised', repr(error)
try:
    if str5:
        raise SyntaxError(2147483647)
    else:
        print 128
    print repr(([0, 'ab', True] if int7 <= -2 else [any23 for any23 in u'']))
    print repr('%')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=_weakref.proxy(observe): getattr(type(value), name).__get__(value)})().__long__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(sorted(vars(type('Class', (), {}))))
except Exception as error:
    print 'raised', repr(error)
class Class24(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 0
    def __enter__(self):
        pass
        return divmod(int7, 10)
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 118
        return int7
manager25 = Class24()
try:
    print repr((int7, str5, int7))
except Exception as error:
    print 'raised', repr(error)
