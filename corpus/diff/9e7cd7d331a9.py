# py27: pools-off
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
date1, time2 = datetime_module.date(1, 1, 1), datetime_module.time(23, 59, 59, 999999)
datetime3, timedelta4 = datetime_module.datetime(9999, 12, 31, 23, 59, 59, 999999), datetime_module.timedelta(2 % 400, 6, 9)
dict5 = dict.fromkeys(range(22), 92570612)
int6 = 4294967296
import datetime as datetime_module
class Class7(datetime_module.tzinfo):
    def __repr__(self): return '<zone>'
    def utcoffset(self, moment): return datetime_module.timedelta(0)
    def dst(self, moment): return datetime_module.timedelta(0, 600 * 4)
    def tzname(self, moment): return ' b,aaa \\ '
tzinfo8 = Class7()
datetime9, time10 = datetime_module.datetime(2000, 2, 29, 23, 59, 59, 999999, tzinfo=tzinfo8), datetime_module.time(0, 0, tzinfo=tzinfo8)
class Class11:
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return 8
    def __cmp__(self, other): return -1
    def __div__(self, other):
        print 'in', 194
        return 1
    __rdiv__ = __div__
    __hex__ = __oct__ = lambda self: 'ab'
    def __add__(self, other):
        raise AttributeError
        return u'aaab'
    __radd__ = __add__
numeric12 = Class11()
try:
    observe(date1.isoweekday(), date1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict5.__contains__(1), dict5)
    print '{0[a]!r:>9}'.format({'a': 257})
    if (True + True > 0) and (+4294967295):
        1 / 0
    else:
        print repr(int6)
        temp13 = 0
        while 1:
            temp13 += 1
            if temp13 > 2: break
            print repr([1, 'a', ' X,X - '])
            print repr('')
    print list(reversed('ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a b  c')
    observe(((bytearray(b'ab')).rstrip()).index('a', -9223372036854775808, -1))
    print repr(12)
    print repr('\0')
except Exception as error:
    print 'raised', repr(error)
import _heapq
try:
    try:
        raise ValueError((reduce(cmp, 'a b  c', 3) > int6))
    finally:
        print repr(9223372036854775807)
        raise UnicodeTranslateError(u'a\xe9', 1, 2, b'why')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print long('1.0')
except Exception as error:
    print 'raised', repr(error)
try:
    if int6 == int6:
        def temp14(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(254, 259):
                c &= (c + 300)
                if b <= b:
                    kept.append(256 + row[3 % 3])
                a = (c + 300) * c
            return a, b, kept
        observe(temp14(5, 6 / 4.0))
        raise u'\uac01'
    else:
        print format(str({'a': 127, 'b': u'ab', 1: 1}), '*<.9s')
        print 'at', 5
except Exception as error:
    print 'raised', repr(error)
try:
    int6 <<= 8
except Exception as error:
    print 'raised', repr(error)
try:
    def temp15(a):
        return lambda b=1: (a, b)
    closure16 = temp15(((bytearray(b'')).zfill(3) + bytearray(b'ab')))
    print repr(type(closure16)(closure16.func_code, {}, 0xffffffffL, dict5, u' a \u0663')())
    print ['12ab', ' Eggs,Eggs , ']
    print repr(dict5)
    print repr([3, 1, 2])
except Exception as error:
    print 'raised', repr(error)
try:
    def temp17(a, b):
        if a:
            c = ' X,a Hello World '[2147483648:]
        if False:
            del b
        print repr(sorted(locals().items()))
        return a and (b, c)
    print repr(temp17((u'aaa' != 'ab'), frozenset('ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    for int18 in range(3):
        break
        observe(datetime9.date(), datetime9)
except Exception as error:
    print 'raised', repr(error)
try:
    import _sha256
    temp19 = getattr(_sha256, 'new', 0) or getattr(_sha256, 'sha256')
    md5_20 = temp19(('%.1F' % 3.9))
    observe(md5_20.hexdigest(), md5_20.hexdigest())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int6, -6, int6))
except Exception as error:
    print 'raised', repr(error)
