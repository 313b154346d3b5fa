"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    def __eq__(self, other):
        print 'in', 160
        return True
    def __lt__(self, other):
        print 'in', 155
        return True
    pass
keyed_thing2, keyed_thing3 = Class1(), Class1()
int4 = 1
str5 = '\''
int6 = 433
import datetime as datetime_module
date7, time8 = datetime_module.date(2644, 11, 19), datetime_module.time(2, 37, 2)
datetime9, timedelta10 = datetime_module.datetime(9999, 12, 31, 23, 59, 59, 999999), datetime_module.timedelta(0 % 400, 3, 6)
import _collections
defaultdict11 = _collections.defaultdict(None, {'a': 0, 'b': u'', 1: 0x7f})
try:
    int6 >>= 1
    temp12 = StopIteration('ab')
    temp12.lineno = -7319
    print repr(temp12.args), repr(temp12.message), repr(getattr(temp12, 'start', 0)), len(temp12.__dict__)
    print repr(isinstance(1, float))
    print repr('')
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp13(object): pass
    class Temp14(Temp13): pass
    class Temp15(object):
        pass
    class Temp16(object):
        __abstractmethods__ = frozenset('ab')
    family17 = (Temp13, Temp14, Temp15, Temp16)
    family17[8 % 4]().__class__ = tuple
    print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family17]
except Exception as error:
    print 'raised', repr(error)
list18 = [-2]
try:
    try:
        for int19 in range(3):
            print repr(list18)
        try:
            for int20, any21 in enumerate(list18):
                if int20 > 4: break
                print repr(any21)
                break
            print repr(dict.fromkeys([-1, 1, 'ab'], (1.0 * (0.49999999999999994 * 0.0))))
        finally:
            print 1e308
            class ClassMeta22(type):
                def __new__(meta, name, bases, names):
                    print name, sorted(names)
                    return type.__new__(meta, name, bases, names)
                __instancecheck__ = __subclasscheck__ = lambda cls, other: u'-'.join([str5, "X" 'Eggs'])
            class Class23(object):
                __metaclass__ = ClassMeta22
                a = int6
                def __repr__(self): return '<thing 9>'
                def __hash__(self): return hash('a')
                def __cmp__(self, other): return 1
            print repr(Class23()), isinstance((1,), Class23), issubclass(Class1, Class23), [item.__name__ for item in Class23.__mro__]
    except RuntimeError as error:
        print 'raised', repr(error)
    else:
        print 145
    finally:
        raise ValueError('bad')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('aaa')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(len((4294967296, 0x7f, 0)))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        int6 <<= 0
        raise KeyError
    finally:
        print repr(sorted([keyed_thing2, next(iter((1, 2)), list18), keyed_thing3]))
        list18 = {'Z': (), '{}aaa': True}.keys()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SyntaxWarning(str5, complex(18446744073709551616, 0.1)))
    observe((bytearray(b' 12,a \x20 ')).rjust(True, '*'))
    observe(LookupError())
    temp24 = keyed_thing2
    temp24 ^= 1
    print repr(temp24)
except Exception as error:
    print 'raised', repr(error)
try:
    if (((str5 + 'ab\x80')).rstrip() == {-2, 1L}):
        print repr(next(iter(format(1e308j, '\x20.6f')), ''))
    else:
        for int25, any26 in zip(range(3), (1, 2)):
            print 152
        else:
            print 180
except Exception as error:
    print 'raised', repr(error)
try:
    any27 = {10280900000000000083102: ('a',), int4: (int6 << 2)}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int6, int6, int4))
except Exception as error:
    print 'raised', repr(error)
