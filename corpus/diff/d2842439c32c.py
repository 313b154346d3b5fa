"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def unary1(any2):
    if isinstance({'a': 1, 'b': 'a', 1: -6}.keys(), int):
        raise ValueError((1 >> 64))
    return any2
class Class3(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    a = b = 1
    def __getattr__(self, name):
        print 'get', name
        if name[:2] == '__' or name == 'next':
            raise AttributeError(name)
        print 'in', 153
        return {0: 'x', 8: 'y'}
    c = property(lambda self: ord('Z'))
    b = property(lambda self: ('ab' in repr((1 - 2 ** 128))))
holder4 = Class3()
import _ast
bytearray5 = bytearray(b'\'%')
try:
    iterator6 = iter((1, 2))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(TypeError(bytearray5, 255))
except Exception as error:
    print 'raised', repr(error)
try:
    list7 = range(9)
except Exception as error:
    print 'raised', repr(error)
try:
    iterator8 = iter('')
except Exception as error:
    print 'raised', repr(error)
class Class9(holder4.__class__, object):
    class Class11:
        def __repr__(self): return '<thing 4>'
        def __hash__(self): return 1
        def __cmp__(self, other): return 0
        def __get__(self, instance, owner):
            print 'in', 126
            return instance is None, 'Eggs\t'
        pass
    method = Class11()
    def __unicode__(self, *rest):
        print 'in', 154
        return ''
    method = staticmethod(lambda *arguments: arguments)
    def method(self, *arguments):
        return getattr(super(Class9, self), 'a', 0), arguments
holder10 = Class9()
try:
    for int12 in range(5):
        holder4.b = 'ab\0'
        print repr(bytearray5)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int13, any14 in zip(range(3), {-1: 0, (1, 'a'): ',aaa'}.iteritems()):
            print repr(int13)
        else:
            try:
                raise ValueError('bad')
                bytearray5[:0] = 'a b  c'
                print repr(bytearray5)
                raise ValueError('bad')
            except Exception:
                print 116
                print repr(float(127) | -7532)
    finally:
        try:
            print 184
            try:
                print abs(1e308), 'ab'
                raise SyntaxError((-7839 | cmp('', {0: 'x', 8: 'y'})))
            finally:
                print repr(bytearray5)
                observe(bytearray5.extend({1, 2, 3}), bytearray5)
        finally:
            print 'at', 5
            observe((memoryview(bytearray(b'ab'))).tobytes())
except Exception as error:
    print 'raised', repr(error)
try:
    for int15 in range(3):
        print repr(' ab,Hello World \x20 ')
        break
except Exception as error:
    print 'raised', repr(error)
try:
    observe((list.append).__call__())
except Exception as error:
    print 'raised', repr(error)
iterator16 = iter([[1], (13628300000000000064185, 1), 0])
try:
    observe((buffer('\x80a1_', 3, 3)).__add__(buffer('{}')))
    print list(((int17, {hashable18: '' for hashable18 in 'abc'}) for int17 in bytearray5 if False))
    observe(raw_input('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp19 = compile('def g():\n with a as b: yield c[..., 1:2]\n pass\na = 1', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp20 = [temp19]
    for node in temp20:
        for field in node._fields:
            item = getattr(node, field)
            temp20.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp20[194 % len(temp20)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    pass
    temp21 = {'a': -6}
    exec compile(temp19, 'tree', 'exec') in temp21
    print repr(temp21.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    if (((-2 if '' else 017) << 63) is not None):
        print repr(bytearray5)
        observe(bytearray5.capitalize(), bytearray5)
    elif True:
        any22 = holder10
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-7)
except Exception as error:
    print 'raised', repr(error)
try:
    dict23 = {u'ab\U0001f600': frozenset(), 'a b  c': holder4}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray5, 1, bytearray5))
except Exception as error:
    print 'raised', repr(error)
