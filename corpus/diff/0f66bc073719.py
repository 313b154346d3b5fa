"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
long1 = (10 ** 30)
dict2 = {0: 'x', 8: 'y'}
class Class3(str):
    def __setitem__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 114
    __slots__ = ()
    tag = -6.48
    tag = 1
str4 = Class3(b'\r\n')
import _codecs
import _collections
deque5 = _collections.deque([0])
import operator
try:
    observe((dict2).items())
except Exception as error:
    print 'raised', repr(error)
class Mortal6(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __del__(self):
        print 'del', self.tag
        pass
try:
    def unary7(any8):
        try:
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=UnboundLocalError(u' aaa Eggs'): getattr(type(value), name).__get__(value)})().__init__(xrange(-6, 6, -1)))
        except Exception as error:
            print 'raised', repr(error)
        else:
            print 128
        finally:
            return 4294967295
            return ((-9223372036854775807 - 1),)
        return str4
    print repr(unary7(ord('Z')))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(deque5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({'a': 441, 'b': 65535, 1: (2 ** 192 - 2 ** 64)})
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    class Temp9:
        def find_module(self, name, path=None):
            print 'find', name, path
            return self if name[:7] == 'package' and name[-1] != 'x' else None
        def load_module(self, name):
            module = sys.modules.setdefault(name, type(sys)(name))
            module.__dict__.update(__path__=[], __all__=[1], a=(-9223372036854775807 - 1), _b=1)
            return module
    sys.meta_path.append(Temp9())
    try:
        temp10 = {'__name__': 'package.one', '__package__': None}
        exec 'import package.one\n' + 'import package.x' in temp10
        print sorted(temp10)
    finally:
        del sys.meta_path[:]
        print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
    observe((deque5).popleft())
    observe(str4.isupper(), str4)
    print u'aaa',
except Exception as error:
    print 'raised', repr(error)
try:
    dict2[()] = Mortal6(6)
    print repr(deque5)
    print bool(deque5)
    print 128,
except Exception as error:
    print 'raised', repr(error)
try:
    print 1e308, 0
except Exception as error:
    print 'raised', repr(error)
try:
    if ('12a' < (u'').capitalize()) and 257:
        try:
            {}['a']
        except Exception, error:
            print type(error).__name__[:3], len(error.args)
            print 188
        except:
            print 163
    else:
        print 166
except Exception as error:
    print 'raised', repr(error)
set11 = set(())
try:
    for int12 in range(3):
        for int13, any14 in enumerate(dict2):
            if int13 > 4: break
            print repr(any14)
            print repr(dict2)
            def yielder15(a=0):
                try:
                    yield Mortal6(1)
                    yield [2, 8, 4, 128]
                finally:
                    print 'closed'
            temp16 = yielder15(Mortal6(2))
            print next(temp16)
            del temp16
            print 'after'
except Exception as error:
    print 'raised', repr(error)
try:
    print (-(complex(-0.0, -0.0) * float('-inf'))), []
    try:
        observe(max((int(' -15 ') << 2), ['a', 1, 'a']))
    finally:
        if ('' is not None) or -7955:
            print repr(-9)
            observe((slice(1, 2)).__new__(list))
        elif not (-5 + 3.5j):
            print 158
        raise (tuple(['ab', '']) + ((u'ab', 'b') * 3))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.is_(dict({0: 'x', 8: 'y'}, a='ab'), -5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(UnicodeEncodeError())
    import _ast
    temp17 = compile('b = [a] * 2; del a', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp18 = [temp17]
    for node in temp18:
        for field in node._fields:
            item = getattr(node, field)
            temp18.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp18[105 % len(temp18)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    pass
    temp19 = {'a': True}
    exec compile(temp17, 'tree', 'exec') in temp19
    print repr(temp19.get('a'))
    observe(dict2.iteritems(), dict2)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict2, dict2, set11))
except Exception as error:
    print 'raised', repr(error)
