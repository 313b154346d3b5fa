"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = [11, (), -2]
str5 = 'ab'
try:
    observe((str5).strip('ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=object.__init__: getattr(type(value), name).__get__(value)})().__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('TryExcept', [node('Assign', [name('a', 'Store')], node('UnaryOp', node('Invert'), name('b')))], [node('ExceptHandler', name('Exception'), None, [node('For', name('a', 'Store'), node('Str', 'xy'), [node('AugAssign', name('a', 'Store'), node('BitXor'), name('a')), node('Break')], [node('For', name('a', 'Store'), node('Str', 'xy'), [node('Pass'), node('Break')], [node('ImportFrom', 'errno', [node('alias', 'EPERM', 'a')], 0)])])])], [node('Assign', [name('a', 'Store')], node('BinOp', name('b'), node('Div'), name('a')))]))
    body.append(node('If', node('Num', (2 ** 53 + 1L)), [node('Assign', [name('a', 'Store')], node('Dict', [node('Num', 3)], [name('a')]))], [node('While', node('BinOp', name('b'), node('BitXor'), name('a')), [node('AugAssign', name('a', 'Store'), node('Sub'), name('None')), node('Break')], [])]))
    body.append(node('For', name('a', 'Store'), node('Str', 'xy'), [node('Assign', [name('a', 'Store')], node('Compare', name('a'), [node('NotEq'), node('GtE')], [name('a'), name('a')])), node('Break')], [node('If', node('Subscript', name('b'), node('Ellipsis'), node('Load')), [node('TryExcept', [node('Global', ['c'])], [node('ExceptHandler', name('Exception'), None, [node('Exec', node('Str', 'print 1'), node('Dict', [], []), None)])], [node('Pass')])], [node('TryExcept', [node('Global', ['c'])], [node('ExceptHandler', name('Exception'), None, [node('Pass')])], [node('Import', [node('alias', 'errno', 'c')])])])]))
    body.append(node('Assign', [node('Attribute', name('f'), 'a', node('Store'))], name('a')))
    temp6 = {'a': -0.0, 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp6
    observe(temp6.get('a'), temp6.get('b'))
except Exception as error:
    print 'raised', repr(error)
