# py27: each
from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1:
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 0
    a = b = -2147483648
    a = -6
    method = staticmethod(lambda *arguments: arguments)
holder2 = Class1()
def unary3(value, list4=[]):
    "It remembers."
    list4.append(len(list4))
    def nullary5():
        return value, list4[-2:], '\x0b\x1c12'
    return nullary5()
long6 = (-3 ** 99)
def yielder7():
    print repr(holder2.b)
    print repr((yield (6.9 / (7j or 1j))))
    yield (-5 & -2)
    print 136
import _json
str8 = '12{}'
try:
    print '{:-8}{{}}'.format((2 ** 1024))
except Exception as error:
    print 'raised', repr(error)
try:
    print list(iter(u'Hello World'))
except Exception as error:
    print 'raised', repr(error)
try:
    {1, 2, 3}
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:*<5}{{}}'.format(1.84e-16)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise IndexError, holder2
        observe((bytearray(b'a b  c')).__ne__(str8))
        raise KeyError, (0, 0b101), None
    except Exception:
        any9 = (7 ** 1)
        print repr(any9)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(([0.1, {0: 'x', 8: 'y'}][-1:1].__len__).__hash__() * 0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(long6.__ror__((3 << 64)), long6)
    observe(list())
except Exception as error:
    print 'raised', repr(error)
try:
    str8 += '12Hello World'
except Exception as error:
    print 'raised', repr(error)
try:
    str8 += ',Hello World'
    import _json
    temp10 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, ':', ',', 0, 8 % 2, 3)
    print repr(temp10([18892100000000000024632, {1.0: [any11 for any11 in iter((2, 1, 255))], 'a': ''}], 0))
    for int12, any13 in zip(range(3), {0: 'x', 8: 'y'}):
        temp14 = 0
        temp14 *= 4
        print repr(temp14)
    else:
        {}[()]
except Exception as error:
    print 'raised', repr(error)
tuple15 = (-8.01, -1)
try:
    iterator16 = iter(' a1_,aaa % ')
except Exception as error:
    print 'raised', repr(error)
try:
    class Old17:
        def __repr__(self): return '<thing 9>'
        def __hash__(self): return 1
        def __cmp__(self, other): return 0
        __float__ = lambda self: 0.1
        __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old17(): getattr(type(value), name).__get__(value)})().__itruediv__(Old17()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old17(): getattr(type(value), name).__get__(value)})().__ilshift__(32))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old17(): getattr(type(value), name).__get__(value)})().__index__())
    observe((([3, 1, 2] + [3, 1, 2]).__len__).__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%s' % ((u'\udc00aaa',),))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={1, 2, 3}: getattr(type(value), name).__get__(value)})().__isub__(frozenset('ab')))
    iterator18 = iter(u'ab')
    holder2.method = '{a!s:19}'.format(a=holder2)
    print repr(tuple15)
    observe(iterator18.__iter__(), iterator18)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple15, tuple15, str8))
except Exception as error:
    print 'raised', repr(error)
