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
str1 = ' 12,X spam '
class Mortal2:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return -1
    def __del__(self):
        print 'del', self.tag
        pass
class Class3(int):
    __slots__ = ()
int4 = Class3(2147483647)
class Old5:
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    __int__ = __long__ = __index__ = lambda self: True
instance6 = Old5()
import datetime as datetime_module
date7, time8 = datetime_module.date(1, 1, 1), datetime_module.time(0, 0)
datetime9, timedelta10 = datetime_module.datetime(9999, 12, 31, 6, 32, 7), datetime_module.timedelta(1 % 400, 4, 4)
list11 = ['ab\\', 1, ()]
class Class12(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = 1
    method = classmethod(lambda cls, *arguments: (cls.__name__, arguments))
    c = property(lambda self: '')
    a = 19
    def __getattribute__(self, name):
        print 'getattribute', name
        return object.__getattribute__(self, name)
holder13 = Class12()
try:
    if int4 % 2:
        list14 = [[0], (u'X', 256), 1]
    else:
        observe(datetime_module.tzinfo(98523294))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list11.insert(2, 127), list11)
    def temp15(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            c *= (c + 300)
            a, b = b, a
            a = b = (c + 300)
        return a, b, kept
    observe(temp15(8 / 4.0, -1))
    observe(divmod(((-3 ** 99) & 1073741823), (-9223372036854775807 - 1)))
    print repr('ab')
except Exception as error:
    print 'raised', repr(error)
complex16 = 9j
try:
    import _md5
    md5_17 = _md5.new(-7296)
    observe(md5_17.digestsize, md5_17.hexdigest())
except Exception as error:
    print 'raised', repr(error)
try:
    temp18 = 3
    while temp18:
        temp18 -= 1
        break
        observe(instance6.__repr__(), instance6)
    else:
        if ('a' <= 'ab') or int4:
            del list11[-2]
            print repr(list11)
            print repr(str1)
        else:
            print repr(list11)
    observe((' aaa,X spam '.upper).__doc__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(bin(405))
except Exception as error:
    print 'raised', repr(error)
try:
    dict19 = {'a': u'', 'b': 128, 1: 'b'}
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(1.8)
    except TypeError as error:
        print 'raised', repr(error)
    else:
        print format(str1, '^6.9s')
        list11 += [-4, 8, 6, -2147483648]
    finally:
        for int20, any21 in enumerate(list11):
            if int20 > 4: break
            print repr(any21)
            print 103
        try:
            observe(time8.replace(0, 3, second=4, microsecond=3, tzinfo=None), time8)
            raise ZeroDivisionError, str1
        finally:
            list22 = {'a': '', 'b': 0.1, 1: 'a'}.items()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(min(u'\U0001d7d8', intern(b'Hello World')))
except Exception as error:
    print 'raised', repr(error)
try:
    print True
except Exception as error:
    print 'raised', repr(error)
try:
    observe((int).__lt__(type('Class', (), {})))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise AttributeError
    except LookupError, error:
        print type(error).__name__[:3], len(error.args)
        class Temp23(object):
            def __enter__(self): return float('-nan')
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return True
        with Temp23():
            print repr(list11)
    except:
        print repr(list11)
        print repr(holder13 < slice(1))
    print repr(int4)
    observe(list())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list11, int4, list11))
except Exception as error:
    print 'raised', repr(error)
