def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    def varied1(a, b='a', *tuple2, **dict3):
        try:
            for int4 in range(3):
                print repr(tuple2)
                print '{a!s:.8s}'.format(a=int4)
            print repr(cmp(16272700000000000040298, (1L not in dict3.viewkeys())))
        finally:
            print repr([(u'' * 3), (128 | 6)])
        import _ast
        def node(kind, *fields):
            return getattr(_ast, kind)(*fields, lineno=len(fields) * 200 + 1, col_offset=0)
        name = lambda text, context='Load': node('Name', text, node(context))
        body = []
        body.append(node('Assign', [node('Subscript', name('b'), node('Ellipsis'), node('Store'))], name('a')))
        temp5 = {'a': ' Eggs,spam \n ', 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
        exec compile(node('Module', [node('FunctionDef', 'g', node('arguments', [name('a', 'Param'), name('b', 'Param')], None, None, [name('a'), name('b')]), body, []), node('Expr', node('Call', name('g'), [], [], None, None))]), 'tree', 'exec') in temp5
        observe(temp5.get('a'), temp5.get('b'))
        return a, b, tuple2, sorted(dict3.items())
    print repr(varied1((complex(0.0, 2.5), 1)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((int6 for int6 in (1, 2))).throw(TypeError))
except Exception as error:
    print 'raised', repr(error)
