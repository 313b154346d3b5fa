"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import unicodedata
float1 = 9.223372036854775807e18
dict2 = {'a': '\n', 'b': ' a,b \x0b\x1c ', 1: 'a'}
int3 = -9223372036854775807
import cmath
class Class4(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 0
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: NotImplemented
    def __nonzero__(self):
        print 'in', 171
        return 3
    def __add__(self, other, *rest):
        pass
        return next(iter(''[:]), 0.0)
    def __xor__(self, other):
        print 'in', 123
        return dict2
    __rxor__ = __xor__
    def __long__(self):
        dict2[(1, 'a')] = -5
        return 1
numeric5 = Class4()
class Class6(numeric5.__class__):
    def __str__(self, *rest):
        print 'in', 197
        return ''
    def __format__(self, *rest):
        dict2[0] = numeric5
        return '-'
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: slice(1, 2)
numeric7 = Class6()
try:
    print repr(numeric5 % (frozenset('ab') & ((frozenset('ab') | frozenset()) ^ {1, 2, 3})))
except Exception as error:
    print 'raised', repr(error)
try:
    any8, any9 = temp10 = (((True, 0) * 0), False)
    print repr((any8, any9))
    try:
        print 'at', 1
        try:
            print 103
            raise AttributeError({1, 2, 3})
        except Exception:
            try:
                raise
                raise SyntaxError((lambda (a, b), c='': (c, b, a))(enumerate('ab')))
            except Exception:
                print repr(+numeric5)
                raise ValueError('bad')
            print repr(any9)
        1 / 0
    except Exception:
        print repr(((({1, 2, 3}).union()).copy()).copy())
        print repr(any9)
    print repr(dict2)
except Exception as error:
    print 'raised', repr(error)
try:
    print 2.5
    observe(('ab').isalnum())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((unicodedata.ucd_3_2_0).category(u' '))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((1, 2))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((iter({1, 2})).__getattribute__('__class__'))
    observe(cmp((('%+#6.3e' % (0.5 * 1.0))).strip('a'), ({0: 'x', 8: 'y'} or isinstance(([3, 1, 2] + []), (int, long)))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([-2, 'a', 'a'])
except Exception as error:
    print 'raised', repr(error)
try:
    for int11 in range(3):
        print repr(int11)
        break
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int3, 'Hello World-', int3))
except Exception as error:
    print 'raised', repr(error)
