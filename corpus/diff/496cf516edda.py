"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set(())
class Class7(dict):
    __hash__ = lambda self: 1
    __slots__ = ()
    __slots__ = ()
    def __format__(self, *rest):
        print 'in', 159
        return '''a1_'''
    __missing__ = lambda self, key: True
dict8 = Class7({'a': -7056, 'b': 0, 1: 1})
try:
    print repr(-6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dir(True)[-3:])
    print (~-9223372036854775809)
    print repr(next(iter(([0] + [3, 1, 2]).pop, 0), set1))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('<%+r>' % (3,))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Expr', node('Compare', name('a'), [node('LtE'), node('LtE')], [node('Call', name('f'), [name('b')], [node('keyword', 'k', name('None'))], name('b'), None), node('UnaryOp', node('Not'), name('b'))])))
    body.append(node('Print', None, [node('Repr', node('UnaryOp', node('Not'), node('Num', float('inf'))))], True))
    body.append(node('Expr', node('Call', name('f'), [node('Subscript', name('b'), node('Index', node('Num', 0)), node('Load'))], [node('keyword', 'k', node('Call', name('list'), [node('GeneratorExp', node('Str', 'a b  c'), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])])], [], None, None))], name('b'), None)))
    body.append(node('While', node('Num', 4294967296), [node('Print', None, [node('Repr', name('a'))], True), node('Break')], []))
    temp9 = {'a': 'a', 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp9
    observe(temp9.get('a'), temp9.get('b'))
except Exception as error:
    print 'raised', repr(error)
