"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import datetime as datetime_module
class Class1(datetime_module.tzinfo):
    def __repr__(self): return '<zone>'
    def utcoffset(self, moment): return datetime_module.timedelta(0)
    def dst(self, moment): return datetime_module.timedelta(1)
    def tzname(self, moment): return '\n'
tzinfo2 = Class1()
datetime3, time4 = datetime_module.datetime(2274, 11, 16, 0, 0, tzinfo=tzinfo2), datetime_module.time(23, 59, 59, 999999, tzinfo=tzinfo2)
bytearray5 = bytearray(b'12')
import _io
BufferedRandom6 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'-'), 4)
list7 = [0]
class Class8(str):
    __getitem__ = lambda self, key: [0][key]
    tag = "aaa" '12'
    tag = 1
    tag = 'a'
str9 = Class8(b'a b  c')
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))([3, 1, 2], 9))
except Exception as error:
    print 'raised', repr(error)
try:
    print None
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(datetime_module.date(1, 1, 1))
    except ZeroDivisionError as error:
        print 'raised', repr(error)
    else:
        [][False]
    finally:
        print 169
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        pass
        list7.sort()
        print repr(bytearray5)
        {}[1L]
    except Exception:
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BufferedRandom6.detach(), BufferedRandom6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((datetime3).__class__.__name__)
    observe(float('1.2'))
    observe(datetime3.replace(1, 2, 2, 2, 2, 5, 1), datetime3)
except Exception as error:
    print 'raised', repr(error)
try:
    class Old10:
        def __repr__(self): return '<thing 9>'
        def __hash__(self): return 1
        def __cmp__(self, other): return -1
        def __sub__(self, other, *rest):
            print 'in', 114
            return 1
        def __delslice__(self, *arguments):
            print 'store', repr(arguments)
            list7[-1] = [-4.85, 1, 0]
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old10(): getattr(type(value), name).__get__(value)})().__rlshift__(0L))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old10: getattr(type(value), name).__get__(value)})().__str__())
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old10(): getattr(type(value), name).__get__(value)})().__delattr__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr([list7, str9])
    finally:
        observe(BufferedRandom6.seekable(), BufferedRandom6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(1073741824)
except Exception as error:
    print 'raised', repr(error)
try:
    temp11 = int(u'43')
    temp11 >>= 65
    print repr(temp11)
    print chr(65).partition('a')
    for int12 in range(0):
        observe((frozenset('ab')).__new__(list))
        if (() not in {1.0, u''}):
            if isinstance((1, 2), Class1) or ord('0'):
                continue
except Exception as error:
    print 'raised', repr(error)
try:
    print format((0.5 - (3 - 6)), '+9.3g')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray5, bytearray5, str9))
except Exception as error:
    print 'raised', repr(error)
