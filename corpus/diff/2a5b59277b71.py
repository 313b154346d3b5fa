"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import operator
class Class1:
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = 0
    method = property(lambda self: next(((int3, -13L) for int3 in bytearray(b'ab') if True and 0), 65535))
    @property
    def c(self):
        pass
        return ((-((10 ** 30)).bit_length()) ** 2)
    @c.setter
    def c(self, value):
        print 'set', repr(value)
holder2 = Class1()
import datetime as datetime_module
date4, time5 = datetime_module.date(9999, 12, 31), datetime_module.time(0, 0)
datetime6, timedelta7 = datetime_module.datetime(1990, 12, 31, 23, 59, 59, 999999), datetime_module.timedelta(1 % 400, 4, 0)
list8 = [['a'], ('a', 'abX'), (2 ** 1024)]
set9 = set(range(4))
class Class10:
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __and__(self, other):
        print 'in', 124
        return 0x7f
    __rand__ = __and__
    __float__ = lambda self: -9.65
    __int__ = __long__ = __index__ = lambda self: -1
    __float__ = lambda self: 8.6
    def __coerce__(self, other):
        holder2.a *= True
        return (self, other)
    def __coerce__(self, other):
        del list8[False:]
        return (self, other)
    def __lshift__(self, other):
        raise ValueError('bad')
        return -5
    __rlshift__ = __lshift__
numeric11 = Class10()
try:
    observe(datetime_module.time(0, 0))
except Exception as error:
    print 'raised', repr(error)
try:
    list8 += []
except Exception as error:
    print 'raised', repr(error)
try:
    for int12 in range(0):
        try:
            break
        finally:
            try:
                print
                break
                raise ValueError
            except Exception:
                print repr(list8)
            observe((13522800000000000049320).conjugate())
except Exception as error:
    print 'raised', repr(error)
try:
    list8 += [-6, 0, 2, (-9223372036854775807 - 1)]
    print '{} {!r}'.format((1, 2), `frozenset('ab')`)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{} {!r}'.format(numeric11, numeric11)
except Exception as error:
    print 'raised', repr(error)
try:
    def unary13(any14):
        dict15 = {(): 1, 1.0: 16867600000000000048246}
        return any14
    print repr(unary13((0.1 * ((9223372036854775808 / (9223372036854775808 or 1L)) + (~4294967296)))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(memoryview(b'ab')[False:].tolist())
except Exception as error:
    print 'raised', repr(error)
set16 = set([-1, (1, 'a'), 4, (1, 'a'), -2, 1.0])
try:
    try:
        raise ValueError('bad')
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        print repr(list8)
        observe(operator.div((numeric11 > {}), numeric11))
    except:
        import sys
        observe(sys.getrecursionlimit())
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({hash(1L): len(list8), 1073741823: u'-'.join(['a', 'b'])}).viewitems())
except Exception as error:
    print 'raised', repr(error)
class Class17(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 1
    def __len__(self):
        pass
        return 5
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 172
        return [-6, 5, 1, 3][key] if isinstance(key, (int, long)) else u'\ufb01'
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
container18 = Class17()
def yielder19():
    for int20 in range(3):
        try:
            print repr((yield int20))
            int21 = int20
            break
        finally:
            print 176
            print '{:\x200,.1}{{}}'.format(int20)
try:
    print repr({0: (), 1L: ()})
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%4F' % 0.1)
except Exception as error:
    print 'raised', repr(error)
try:
    generator22 = yielder19()
    print repr(next(generator22, 0))
    print repr(generator22.throw(UnicodeTranslateError(13)))
    print repr(generator22.throw(IOError(2, 'missing')))
    print generator22.close()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list8, set16, 65535))
except Exception as error:
    print 'raised', repr(error)
