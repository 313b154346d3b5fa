# py27: pools-off
# Other threads run during a blocking call.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    def temp2(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            del c
            if 4 <= c:
                kept.append(a ^ c)
            c = row[(c * 0.5)]
        return a, b, kept
    observe(temp2(1 / 4.0, 'a'))
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Print', None, [node('Repr', node('UnaryOp', node('Not'), node('Call', name('list'), [node('GeneratorExp', node('ListComp', name('a'), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])]), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [name('a')])])], [], None, None)))], True))
    body.append(node('Expr', node('UnaryOp', node('Not'), name('b'))))
    temp3 = {'a': True, 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', [node('FunctionDef', 'g', node('arguments', [name('a', 'Param'), name('b', 'Param')], None, None, [name('a'), name('b')]), body, []), node('Expr', node('Call', name('g'), [], [], None, None))]), 'tree', 'exec') in temp3
    observe(temp3.get('a'), temp3.get('b'))
    body += [11, 1, 3, 127]
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((1,))
except Exception as error:
    print 'raised', repr(error)
