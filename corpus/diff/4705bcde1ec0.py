"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import cmath
class Class1(long):
    def __setitem__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 163
    def __str__(self, *rest):
        print 'in', 172
        return 1
    tag = u'\U0001d7d8'
    tag = 9223372036854775807
long2 = Class1((2 ** 192 - 2 ** 64))
long3 = (2 ** 192 - 2 ** 64)
dict4 = dict.fromkeys(range(22), 1)
def binary5(any6, any7):
    print
    return cmp(any6, any7)
try:
    observe(('\0').rfind('a', 1, 2))
    observe((u'Xb').__rmod__(chr(65)))
    temp8 = 0
    while 1:
        temp8 += 1
        if temp8 > 2: break
        print repr(dict4)
except Exception as error:
    print 'raised', repr(error)
try:
    for int9, any10 in enumerate('\x20'):
        if int9 > 4: break
        print repr(any10)
        observe(dict4.update(), dict4)
        if (''[0:3:-2] in ('%#.27u' % long2)):
            break
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        class Temp11(object):
            def __enter__(self): return '\r\naaa'
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return (not (1,))
        with Temp11():
            raise AttributeError
        dict4['self'] = dict4
        print repr(0)
        raise ValueError('bad')
    except Exception:
        print repr(9)
except Exception as error:
    print 'raised', repr(error)
import _csv
reader12, writer13 = _csv.reader([b'4.7,4.7\r\n', '","",5a,8.9\n']), _csv.writer(type('Echo', (), {'write': repr})())
try:
    def unary14(any15):
        def temp16(function):
            def wrapper(*values, **named):
                print 138
                return [function(*values, **named)]
            return wrapper
        @temp16
        def varied17(a, b=any15, *rest, **named):
            return a, b, rest
        print repr(varied17('ab', any15, 0, 'ab'))
        return any15
        return -7377
    print repr(unary14(u'\n\u0663'[::3]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((buffer(bytearray(b'ab')[:], 6)).__len__() and buffer(b'abcdefgh', 2 % 8).__mul__(True))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((18446744073709551615).__radd__(255))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('a').isalnum())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict4, (), dict4))
except Exception as error:
    print 'raised', repr(error)
