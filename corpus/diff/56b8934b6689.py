"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {(1, 'a'): 'a', 4611686018427387904: [], (1, 'a'): 1, -2: 2, u'a': 3, -1: 4}
import _ast
int2, str3 = -6, 'Eggs'
class Class4:
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 1
    def __eq__(self, other):
        print 'in', 197
        return 0
    def __lt__(self, other):
        dict1.pop(u'a', 0)
        return False
    pass
keyed_thing5, keyed_thing6 = Class4(), Class4()
import _ast
try:
    try:
        1 / 0
    finally:
        try:
            raise ValueError('bad')
            raise IndexError, keyed_thing5
        except Exception:
            print repr(int2)
            observe(complex((-9 + 8.5j), (1e308j * int2)))
        observe(min([keyed_thing6, '0']))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict1.items(), dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict1.__len__(), dict1)
except Exception as error:
    print 'raised', repr(error)
class Old7:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    def __setslice__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 108
    __float__ = lambda self: -0.0
instance8 = Old7()
try:
    print repr(int2)
except Exception as error:
    print 'raised', repr(error)
try:
    import _weakref
    class Temp9:
        a = int2
    temp10 = Temp9()
    weakref11 = _weakref.ref(temp10, lambda reference: observe('first', reference()))
    temp12 = _weakref.proxy(temp10, lambda reference: observe('second', 1))
    print weakref11() is temp10, repr(temp12.a), _weakref.getweakrefcount(temp10), weakref11 == _weakref.ref(temp10)
    del temp10
    print weakref11()
except Exception as error:
    print 'raised', repr(error)
try:
    observe((type('Class', (list,), {'__slots__': 'a'})).__module__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str3.encode(), str3)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print '{:{}.{}}'.format(9.223372036854775807e18, 7, 0)
    finally:
        observe(str3.rsplit(), str3)
except Exception as error:
    print 'raised', repr(error)
try:
    print long(-7911), [[temp13 for temp13 in range(2)] for any14 in xrange(-8, 0, 2) if (445 in dict1.viewitems()) and '{:*<.1e}{{}}'.format((0.1 + 1.0)) if temp13]
except Exception as error:
    print 'raised', repr(error)
try:
    if int2 % 2:
        print -0.0
        raise TypeError, (-2147483648, 1), None
    else:
        print int2
    observe(_ast.Delete(abs(2.5), {keyed_thing6: u'', 'a': keyed_thing5}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.Param(frozenset('ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    dict1[16] = dict1.get(16, 0) * 1
    print repr(int2)
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    observe(sys.stdin.read(), sys.stdin.name, sys.stdout.mode, sys.stdout.closed)
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
