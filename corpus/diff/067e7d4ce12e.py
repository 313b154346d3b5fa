from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _ast
int1 = 8
class Class2(list):
    def __delslice__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 163
    __len__ = lambda self: 3
    __contains__ = lambda self, item: True
    def __format__(self, *rest):
        print 'in', 164
        return '''a'''
list3 = Class2([128, 414, ''])
def yielder4():
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(type('Class', (), {'a': 1})): getattr(type(value), name).__get__(value)})().__le__(vars(type('Class', (), {'a': complex('4-4.5j')}))))
    yield list3
    print 189
    print repr({str(int5): int5 for int5 in range(5) if int5})
class Class6(object):
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return 8
    def __cmp__(self, other): return -1
    def __call__(self, *tuple7, **dict8):
        print repr(int1)
        return tuple7, sorted(dict8)
caller9 = Class6()
try:
    for int10 in range(1):
        print repr({'a': 4294967296, 'b': 0, 1: 'a'})
    observe((((set((bytearray(b'ab') * 3)) & {11125000000000000053261, 1})).intersection({1073741824, 128}, [256, 'a b  c'])).intersection_update([1, 2, 3], range(0)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr("b" 'b' + coerce(-7121, 18446744073709551616))
except Exception as error:
    print 'raised', repr(error)
try:
    class Old11:
        def __repr__(self): return '<thing 2>'
        def __hash__(self): return 0
        def __cmp__(self, other): return 1
        def __format__(self, *rest):
            print 'in', 160
            return None
        __contains__ = lambda self, item: ('{:>6.5e}{{}}'.format(1.0)).isupper()
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old11(): getattr(type(value), name).__get__(value)})().__itruediv__(Old11()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old11(): getattr(type(value), name).__get__(value)})().__rdivmod__(Old11()))
except Exception as error:
    print 'raised', repr(error)
try:
    print ((-0.0 + (1 - 2 ** 128)) // -4294967296)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((complex((18446744073709551616 % 256), (int1 ** 2))).__floordiv__((5e-324 - (2 ** 192 - 2 ** 64))))
except Exception as error:
    print 'raised', repr(error)
try:
    del list3[:-2]
    print repr(int1)
except Exception as error:
    print 'raised', repr(error)
try:
    exec 'def f(a):\n exec %r\n return sorted(locals())\nprint f(a)' % 'b = [a] * 2; del a' in {'a': ({'12ab': 1.0, 1L: [], 1L: 1, 0: 2, (1, 'a'): 3, 1: 4} if ((-1e308) >= int1) else int1)}
    print -0.34
    observe((ReferenceError('a')).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int1.__hex__(), int1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int1, list3, list3))
except Exception as error:
    print 'raised', repr(error)
