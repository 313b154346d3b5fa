def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=len(fields) * 200 + 1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Continue'))
    body.append(node('Expr', node('UnaryOp', node('Not'), node('IfExp', name('b'), name('a'), name('a')))))
    temp24 = {'a': (2 ** 127), 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp24
    observe(temp24.get('a'), temp24.get('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    exec 'for a in %r: ' % ('',) + 'a.b.c.d.e.f.g.h.i;' * 2400 in {}
except Exception as error:
    print 'raised', repr(error)
