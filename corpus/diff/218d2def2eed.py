def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    observe(_collections.deque(iter(()), 2))
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=len(fields) * 200 + 1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Expr', node('Call', name('list'), [node('GeneratorExp', node('Num', 17080000000000000095660), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])])], [], None, None)))
    body.append(node('TryExcept', [node('Assign', [name('a', 'Store')], node('Tuple', [name('a'), name('b')], node('Load')))], [node('ExceptHandler', name('Exception'), None, [node('Print', None, [node('Repr', name('a'))], True)])], [node('Delete', [node('Subscript', name('b'), node('Index', node('Num', 2)), node('Del'))])]))
    body.append(node('Assign', [name('a', 'Store')], node('DictComp', name('a'), node('List', [name('a'), name('b')], node('Load')), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])])))
    body.append(node('Print', None, [node('Repr', name('a'))], True))
    temp22 = {'a': 257, 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp22
    observe(temp22.get('a'), temp22.get('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    print ((-5.08 / 3L) * -3.96)
except Exception as error:
    print 'raised', repr(error)
