# py27: tiny
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(long):
    __hash__ = lambda self: 8
    def __unicode__(self, *rest):
        print 'in', 163
        return -0.0
    __iter__ = lambda self: iter([4611686018427387904, ' 12,spam - ', 'Z'])
long2 = Class1(9223372036854775808)
class Class3:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    def __enter__(self):
        pass
        return (long2 * (abs(0.5) ** 1e23))
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        pass
        return u'ab'
manager4 = Class3()
int5 = 5
set6 = set(())
import imp
int7 = 11
try:
    class Old8:
        def __repr__(self): return '<thing 7>'
        def __hash__(self): return hash('a')
        def __cmp__(self, other): return -1
        def __mod__(self, other):
            print 'in', 138
            return int7
        __rmod__ = __mod__
        __nonzero__ = lambda self: True
        def __delslice__(self, *arguments):
            print 'store', repr(arguments)
            print 'in', 173
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old8(): getattr(type(value), name).__get__(value)})().__ipow__(3))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp9 = compile('class C(object):\n global g\n x = 1 if 2 else u"a"\na = C.x; a *= 2; assert a, 1', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp10 = [temp9]
    for node in temp10:
        for field in node._fields:
            item = getattr(node, field)
            temp10.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp10[143 % len(temp10)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    node.__dict__.pop((node._fields or ['lineno'])[0], 0)
    temp11 = {'a': 8}
    exec compile(temp9, 'tree', 'exec') in temp11
    print repr(temp11.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    str12 = repr(1)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise IndexError, ('a', 0), None
    except OverflowError, error:
        print type(error).__name__[:3], len(error.args)
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=divmod(91995577, 10): getattr(type(value), name).__get__(value)})().__gt__(((2 ** 53 + 1L), 1, 017)))
    except:
        raise
        for int13, any14 in zip(range(3), ['a', 256, 'a']):
            print repr(any14)
        else:
            int15 = int7
    set6.add(-1)
    print repr(set6)
    observe(float('-nan'))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=dict([(1, 2)]).viewitems(): getattr(type(value), name).__get__(value)})().__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('\'').lstrip())
    temp16 = 0
    while 1:
        temp16 += 1
        if temp16 > 2: break
        any17, any18 = temp19 = ((-14L ^ long(u'\u06633')), 'a')
        print repr((any17, any18))
        set6.add(ord('b'))
        print repr(int5)
    for int20, any21 in zip(range(3), bytearray(b'ab')):
        print repr(int7)
        observe((int7).__new__(type(int7)))
    else:
        list22 = zip(iter((manager4, 4294967296)), u'\uac01\u01c5')
        observe((u'\n').partition('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    str23 = ('').format(dict.fromkeys({0: 'x', 8: 'y'}, ()), manager4, a=' '[:])
    with manager4, manager4 as any24:
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(type('Class', (), {'a': 1})): getattr(type(value), name).__get__(value)})().__gt__(vars(type('Class', (), {'a': 1}))))
    exec 'print repr(a)' in {'a': oct((int5 >> 1))}, {16: 9007199254740993, 1: [], -1: 1, -1: 2, 2147483647: 3, 0: 4}.copy()
    print repr(str23)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=frozenset('ab'): getattr(type(value), name).__get__(value)})().__rsub__(frozenset(xrange(3))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(cmp(7, ('*',)[::3]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((94073198).conjugate())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise ValueError('bad')
    except LookupError, error:
        print type(error).__name__[:3], len(error.args)
        raise ValueError
        observe(int5.__rshift__(63), int5)
    except:
        print (int5 >= {hashable25: -0.0 for hashable25 in {}})
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int5.__rfloordiv__(long2), int5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int7, int7, set6))
except Exception as error:
    print 'raised', repr(error)
