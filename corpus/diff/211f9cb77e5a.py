def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import itertools
    try:
        if -7232:
            print 'at', 2
        elif not (65536 // 2):
            raise KeyError
    finally:
        print 105
    temp1 = itertools.groupby((1 / item for item in (1, 2, 0, 3)), (lambda any4: (any4, -9223372036854775809)))
    temp2, temp3 = next(temp1)[1], next(temp1, (0, iter('')))[1]
    observe(temp2, temp3, [key for key, items in temp1], temp3)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(413)
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=len(fields) * 200 + 1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Print', None, [node('Repr', node('DictComp', name('a'), name('a'), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])]))], True))
    body.append(node('Assign', [name('a', 'Store')], node('BoolOp', node('Or'), [node('UnaryOp', node('Invert'), node('Call', name('f'), [name('a')], [node('keyword', 'k', name('a'))], name('b'), None)), node('IfExp', node('BinOp', name('a'), node('LShift'), node('Num', True)), node('BinOp', name('b'), node('RShift'), node('Num', 3)), node('ListComp', name('a'), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])]))])))
    body.append(node('TryFinally', [node('If', name('None'), [node('Pass')], [node('Continue')])], [node('Print', None, [node('Repr', name('b'))], True)]))
    temp5 = {'a': 'a b  c', 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', [node('FunctionDef', 'g', node('arguments', [name('a', 'Param'), name('b', 'Param')], None, None, [name('a'), name('b')]), body, []), node('Expr', node('Call', name('g'), [], [], None, None))]), 'tree', 'exec') in temp5
    observe(temp5.get('a'), temp5.get('b'))
except Exception as error:
    print 'raised', repr(error)
