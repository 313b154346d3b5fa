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
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    a = b = 255
    method = classmethod(lambda cls, *arguments: (cls.__name__, arguments))
    def method(self, *tuple3):
        print 'in', 168
        return tuple3
holder2 = Class1()
def unary4(any5):
    print repr(True)
    return any5
class Class6(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __enter__(self):
        print 'in', 174
        return []
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 171
        return 0
manager7 = Class6()
import _sre
SRE_Pattern8 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None])
SRE_Match9 = SRE_Pattern8.search('xab ' + ',"')
set10 = set([1, 'a', 32767, '\xffEggs', 16, 9223372036854775807])
try:
    with manager7 as any11:
        class ClassMeta12(type):
            def __new__(meta, name, bases, names):
                print name, sorted(names)
                return type.__new__(meta, name, bases, names)
            mro = lambda cls: [cls, object]
        class Class13(object):
            __metaclass__ = ClassMeta12
            a = manager7
            def __repr__(self): return '<thing 1>'
            def __hash__(self): return 1
            def __cmp__(self, other): return -1
        print repr(Class13()), isinstance('a b  c'[8:0:-1], Class13), issubclass((int, long), Class13), [item.__name__ for item in Class13.__mro__]
        raise AttributeError, {True: 'a', True: 402}
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 'at', 1
        print '{} {!r}'.format(None, 469)
    finally:
        print 120
        set10.update(set10)
        print repr(set10)
except Exception as error:
    print 'raised', repr(error)
try:
    with manager7 as any14:
        def unary15(any16):
            return {1, 2, 3}
            return any16
        print repr(unary4(any14))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(holder2 <= divmod(17169400000000000091471, -4294967296))
    with manager7 as any17:
        print repr(())
        observe(SRE_Match9.string, SRE_Match9)
    class Temp18(object):
        def __del__(self):
            print 'finalising'
            self.__class__.kept.append(self)
            del self.__class__.__del__
    Temp18.kept = []
    Temp18()
    print len(Temp18.kept)
    del Temp18.kept[:]
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_sre.getlower(u' ', 2))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(_sre.getlower(u' ', 2))
        [][2]
    except Exception:
        for int19 in range(0):
            break
            observe(SRE_Match9.regs, SRE_Match9)
except Exception as error:
    print 'raised', repr(error)
try:
    print (2.5 - 2.2250738585072014e-308)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SRE_Match9.groups(), SRE_Match9)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp20(any21):
        list22 = [(3 * ('ab' + ''))]
        def nullary23():
            print repr(getattr(holder2, 'b', 0))
            return any21, list22
        any21 = any21
        return nullary23
    nullary24 = temp20({'a': 'a', 'b': 'aaa', 1: 1})
    print repr(nullary24()), len(nullary24.func_closure), nullary24.func_code.co_freevars
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'12').__le__('\r\nHello World'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        class Temp25(object):
            a = 4
            def m(self): return 'base'
        class Temp26(Temp25):
            def __init__(self): self.b = 1
        class Temp27(Exception):
            a = b = 'ab\r\n'
            def m(self): return 'other'
        def temp28(Base, Kind, Other):
            thing = Kind()
            others = [type(Kind)('Kind', (Kind,), {})() for _ in range(3)]
            for turn in range(4):
                for each in [thing] + others + [thing]:
                    try:
                        each.b = [turn]
                        each.b = [turn]
                    except AttributeError:
                        print 'missing',
                if turn == 1:
                    Base.__getattribute__ = lambda self, name: int
                if turn == 2:
                    del thing.b
            print
        temp28(Temp25, Temp26, Temp27)
        {}[-5]
    except KeyError as error:
        print 'raised', repr(error)
    else:
        print 'at', 1
    finally:
        print 146
except Exception as error:
    print 'raised', repr(error)
try:
    print list(iter(str(bytearray(b''))))
    observe((IOError((2 ** 53 + 1L))).__new__(list))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:{}.{}}'.format(0.8, 3, 5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set10, set10, set10))
except Exception as error:
    print 'raised', repr(error)
