def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int9 = 5
try:
    print 0
    try:
        temp22 = int9
        temp22 -= 2
        print repr(temp22)
        class Temp23(object):
            def __enter__(self): return int9
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return False
        with Temp23():
            observe((memoryview(bytearray(b'ab'))).tolist())
    finally:
        print 144
    observe(int9.imag, int9)
    print repr(9.223372036854775807e18)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(({1, 2, 3} | frozenset('ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    any24, any25 = temp26 = [repr(int9), ('a b  c' + 'a b  c')]
    print repr((any24, any25))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=len(kind), col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Import', [node('alias', 'errno', 'c')]))
    body.append(node('Assign', [node('Attribute', name('f'), 'a', node('Store'))], node('Str', 'ab')))
    body.append(node('Print', None, [node('Repr', node('Subscript', name('b'), node('Index', node('Num', 2)), node('Load')))], True))
    body.append(node('Print', None, [node('Repr', node('BinOp', name('a'), node('Pow'), node('Num', 0)))], True))
    temp27 = {'a': 'a', 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp27
    observe(temp27.get('a'), temp27.get('b'))
except Exception as error:
    print 'raised', repr(error)
