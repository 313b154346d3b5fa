"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int1 = 18
str2 = 'spam'
class Class3(int):
    def __format__(self, *rest):
        print 'in', 124
        return 'abb'
    __len__ = lambda self: 2L
    __slots__ = ()
    tag = u'a'
int4 = Class3(9)
str5 = ''
class Class6:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return -1
    def __cmp__(self, other): return -1
    a = b = float('nan')
    b = property(lambda self: frozenset('ab'))
    def __setattr__(self, *arguments):
        print 'hook', repr(arguments)
        for int8 in range(3):
            dict9 = {'a': 95837956, 'b': -10L, 1: 1}
    def __getattr__(self, name):
        print 'get', name
        if name[:2] == '__' or name == 'next':
            raise AttributeError(name)
        print 'in', 177
        return 'a'
    def __setattr__(self, *arguments):
        print 'hook', repr(arguments)
        print 'in', 129
holder7 = Class6()
import _struct
Struct10 = _struct.Struct(b'=Lh')
try:
    print format(holder7, u'')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({str(int11): int11 for int11 in xrange(-6, 5, 3) if int11})
except Exception as error:
    print 'raised', repr(error)
def varied12(a, b=(), *tuple13, **dict14):
    try:
        return 2.5
    finally:
        try:
            for int15, any16 in enumerate({u'aaa': '"', (1, 'a'): [], 16: 1, u'a': 2, 1.0: 3, -5: 4}):
                if int15 > 4: break
                print repr(any16)
                print repr([any16, any16, {}])
        except KeyError as error:
            print 'raised', repr(error)
        else:
            print True
        finally:
            int4
    return a, b, tuple13, sorted(dict14.items())
try:
    print True
except Exception as error:
    print 'raised', repr(error)
try:
    observe((r'\nEggs').rstrip(str2))
    observe(staticmethod(len))
    print repr(long(128))
except Exception as error:
    print 'raised', repr(error)
try:
    assert True
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder17():
        for int18 in range(3):
            try:
                print repr((yield int18))
                any19, any20 = temp21 = [xrange(7), frozenset()]
                print repr((any19, any20))
            finally:
                holder7.a = (int18 ^ (-int18))
                print repr(str2)
    print repr(list(yielder17()))
except Exception as error:
    print 'raised', repr(error)
try:
    dict22 = {'a': 'ab', 'b': 18268000000000000007643, 1: 'a'}
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp23(object):
        a = 8
        def m(self): return 'base'
    class Temp24(Temp23):
        def __init__(self): self.b = 4
    class Temp25(dict):
        a = b = 1e22
        def m(self): return 'other'
    def temp26(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(1)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(Kind.a)
                    observe(each.m())
                except AttributeError:
                    print 'missing',
            if turn == 1:
                thing.__dict__[u'm'] = (lambda *args: len(args))
            if turn == 2:
                thing.__dict__[u'm'] = (lambda *args: len(args))
        print
    temp26(Temp23, Temp24, Temp25)
    dict27 = {u'aaa': u'a', 1: 0}
    iterator28 = iter(u' aaa a')
except Exception as error:
    print 'raised', repr(error)
list29 = range(8)
try:
    dict30 = {'a': (1 - 2 ** 128), 'b': -7647, 1: 1}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str2, str2, int4))
except Exception as error:
    print 'raised', repr(error)
