"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(int):
    tag = 0
    def __str__(self, *rest):
        raise IndexError, (1073741823 / 2)
        return "spam" 'a'
    __slots__ = ()
int2 = Class1(128)
def unary3(any4):
    print repr(int2)
    return any4
int5 = 9007199254740993
str6 = ' Hello World,b \\ '
tuple7 = (1, 2)
class Class8:
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 0
    def __cmp__(self, other): return -1
    def __iter__(self):
        self.left = 2L
        return self
    def next(self):
        print 'in', 157
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return frozenset(xrange(-7, 2, -2))
    __len__ = lambda self: 3
walker9 = Class8().__iter__()
class Class10:
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 0
    def __enter__(self):
        pass
        return walker9
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        pass
        return {'a': 127, 'b': 9L, 1: u'ab'}.copy()
manager11 = Class10()
try:
    observe(ord(str6))
    observe(int5.__getattribute__('__class__'), int5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(([[()], ('\x2012', 'a'), '\x20ab'] + [-6, 7, 3, -7016]))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=int5: getattr(type(value), name).__get__(value)})().__add__((((2 ** 192 - 2 ** 64) ^ -9223372036854775809) % -3)))
    print repr([int12 ^ int2 for int12 in xrange(3) if int12 >= len({'a': 'a', 'b': 0b101, 1: 0})])
    observe(coerce(hash(True), (set() < {1, 2, 3})))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(__import__('errno', {}, {}, ['a'], 0).ENOENT)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(7)
except Exception as error:
    print 'raised', repr(error)
dict13 = {1e22: 95804241, -1: [], 0: 1, 15: 2, 'a': 3, True: 4}
try:
    iterator14 = iter(' Eggs,a1_ % ')
except Exception as error:
    print 'raised', repr(error)
import gc
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=len(kind), col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Print', None, [node('Repr', node('Num', 3))], True))
    body.append(node('Assign', [node('Attribute', name('f'), 'a', node('Store'))], node('BoolOp', node('And'), [node('Num', -5), node('BinOp', name('a'), node('Add'), name('b'))])))
    body.append(node('Expr', node('BinOp', node('Compare', node('Num', 0), [node('Eq'), node('Eq')], [node('Num', 4), node('BinOp', name('b'), node('LShift'), node('Num', 3))]), node('Sub'), node('UnaryOp', node('UAdd'), node('Num', 0)))))
    body.append(node('Assign', [name('a', 'Store')], node('Num', 8)))
    temp15 = {'a': 'a', 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp15
    observe(temp15.get('a'), temp15.get('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict13.update(), dict13)
except Exception as error:
    print 'raised', repr(error)
try:
    print format(long(14), '*=6n')
except Exception as error:
    print 'raised', repr(error)
try:
    import _weakref
    class Temp16(object):
        a = cmp(walker9, xrange(9223372036854775805, 9223372036854775807))
    temp17 = Temp16()
    weakref18 = _weakref.ref(temp17, lambda reference: observe('first', reference()))
    temp19 = _weakref.proxy(temp17, lambda reference: observe('second', 9.5))
    print weakref18() is temp17, repr(temp19.a), _weakref.getweakrefcount(temp17), weakref18 == _weakref.ref(temp17)
    del temp17
    print weakref18()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(list(walker9))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple7, str6, int5))
except Exception as error:
    print 'raised', repr(error)
