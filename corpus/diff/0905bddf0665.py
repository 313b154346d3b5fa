def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(map(repr, (int37 for int37 in (1, 2))))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=len(kind), col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('TryFinally', [node('Assign', [name('a', 'Store')], name('b'))], [node('Print', None, [node('Repr', name('a'))], True)]))
    body.append(node('Import', [node('alias', 'errno', 'c')]))
    temp38 = {'a': True, 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp38
    observe(temp38.get('a'), temp38.get('b'))
    print repr(-3)
    observe(body.index(-2, 1), body)
except Exception as error:
    print 'raised', repr(error)
