"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
deque1 = _collections.deque([u'\u2028'])
tuple2 = (-5,)
class Class3(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    a = b = 5
    class Class5(object):
        def __repr__(self): return '<thing 7>'
        def __hash__(self): return 8
        def __cmp__(self, other): return 1
        def __get__(self, instance, owner):
            print 'in', 130
            return instance is None, 8L
        pass
    a = Class5()
    @property
    def c(self):
        print 'in', 162
        return 1.8
    @c.setter
    def c(self, value):
        print 'set', repr(value)
    def method(self, *tuple6):
        deque1.append((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(**{u'a': 96020266}))
        return tuple6
holder4 = Class3()
list7 = [6, 1, 3, 256]
long8 = 0L
try:
    try:
        print 'at', 7
    except Exception as error:
        print 'raised', repr(error)
    else:
        print 151
    finally:
        list7.append(((set()).copy() ^ {u'\u0301', 256}))
        print repr(list7)
        raise UnicodeEncodeError(9007199254740993)
    observe(_collections.deque('\0', True))
    print {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
try:
    observe(getattr(__builtins__, 'print')(None, None, sep='0', end='.\n'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((long8 | long8)).__getnewargs__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(any(deque1))
except Exception as error:
    print 'raised', repr(error)
int9 = 4294967295
try:
    print (-(6.0 - 3j)), (-16L, 'a b  c', ())
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp10(object): a = 1
    class Temp11(Temp10): b = 2
    class Temp12(Temp10): a = b = 3
    class Temp13(Temp11, Temp12, list): pass
    print Temp13.a, Temp13().b, [item.__name__ for item in getattr(Temp13, '__mro__', Temp13.__bases__)]
    Temp13.__bases__ = Temp12, Temp11
    print Temp13.a, Temp13().b
except Exception as error:
    print 'raised', repr(error)
try:
    exec compile('from sys import maxint as b', 'text', 'exec') in {'a': long8}
    print repr(eval(' (a, -2)', {}, {'a': holder4}))
except Exception as error:
    print 'raised', repr(error)
try:
    print 0.5
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=compile('b = [a] * 2; del a', 'text', 'exec'): getattr(type(value), name).__get__(value)})().__ne__(compile(u'b = "\xe9"', 'text', 'exec')))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({1, 2, 3})
    observe((list7).__new__(int))
    observe(({'%', chr(32)}).intersection(range(2)))
    print format(0.1, '-19n')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(holder4 >= (-float('inf')))
except Exception as error:
    print 'raised', repr(error)
try:
    for int14 in range(3):
        try:
            for int15, any16 in zip(range(3), [['a\\'], (1, 65535), 459]):
                break
            else:
                dict17 = {'a': (2 ** 127), 'b': '', 1: 'a'}
                observe(((lambda: 0)).__defaults__)
            str18 = 'a b  c'
        except Exception as error:
            print 'raised', repr(error)
        else:
            for int19 in range(2):
                print 152
        finally:
            print repr(tuple2)
            any20, any21 = temp22 = (('').strip(), deque1)
            print repr((any20, any21))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp23(a, b=1):
        return a, b
    temp23.func_code = (lambda *all: all).func_code
    print repr(temp23(holder4)), temp23.__name__
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int9, int9, deque1))
except Exception as error:
    print 'raised', repr(error)
