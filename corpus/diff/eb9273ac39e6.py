def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
float24 = 9.9
try:
    observe(float24.__long__(), float24)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=frozenset('ab'): getattr(type(value), name).__get__(value)})().__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({(1, 'a'): (), 442: [], 412: 1, 16: 2, True: 3, 1: 4}).iteritems())
except Exception as error:
    print 'raised', repr(error)
try:
    print float24, {u'abX': set([u'a', 1, 1.0]), 6.4e4: len([any25 for any25 in 'Z'])}
    observe(max((2 ** 1024), ((-5).bit_length() > (1, 2))))
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=len(fields) * 200 + 1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Assign', [name('a', 'Store')], node('BoolOp', node('Or'), [node('Str', ' '), node('BinOp', name('a'), node('Add'), name('None'))])))
    body.append(node('Assign', [node('Subscript', name('b'), node('Ellipsis'), node('Store'))], node('Num', 8)))
    body.append(node('AugAssign', name('a', 'Store'), node('Add'), name('b')))
    body.append(node('If', node('Compare', node('Set', [node('Num', 4)]), [node('LtE'), node('GtE')], [node('Num', 8), node('UnaryOp', node('UAdd'), name('b'))]), [node('AugAssign', name('a', 'Store'), node('BitXor'), node('Num', 017))], [node('TryFinally', [node('Print', None, [node('Repr', name('a'))], True)], [node('Assign', [name('a', 'Store')], name('None'))])]))
    temp26 = {'a': True, 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp26
    observe(temp26.get('a'), temp26.get('b'))
except Exception as error:
    print 'raised', repr(error)
