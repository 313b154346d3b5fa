# Products, combinations and permutations of every small size.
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
    body.append(node('TryExcept', [node('AugAssign', name('a', 'Store'), node('BitAnd'), name('a'))], [node('ExceptHandler', name('Exception'), None, [node('While', node('IfExp', name('b'), name('b'), name('a')), [node('AugAssign', name('a', 'Store'), node('Div'), name('b')), node('Break')], [])])], [node('TryFinally', [node('Print', None, [node('Repr', name('b'))], True)], [node('For', name('a', 'Store'), node('Str', 'xy'), [node('Pass'), node('Continue')], [node('Global', ['c'])])])]))
    body.append(node('Assign', [name('a', 'Store')], node('BoolOp', node('And'), [name('b'), node('Call', name('list'), [node('GeneratorExp', node('SetComp', name('a'), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])]), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])])], [], None, None)])))
    body.append(node('Pass'))
    body.append(node('If', node('Num', 9), [node('While', name('b'), [node('Exec', node('Str', 'print 1'), node('Dict', [], []), None), node('Break')], [])], [node('Expr', node('UnaryOp', node('Invert'), name('b')))]))
    temp17 = {'a': 1, 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', [node('ClassDef', 'C', [], body, [])]), 'tree', 'exec') in temp17
    observe(temp17.get('a'), temp17.get('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=UnicodeEncodeError(b'ascii', u'a\xe9', 1, 2, b'why'): getattr(type(value), name).__get__(value)})().__init__(repr({1, 2, 3})))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=12: getattr(type(value), name).__get__(value)})().__str__())
    if (('' if True else 9007199254740993) < -1):
        observe((IndexError(98429712)).__init__())
    elif u'\U0001d7d8'.startswith(('', 'ab'), 2) or (set() ^ {1, 2, 3}):
        print repr(98302495)
    observe((('%7s' % (94418485,))).__le__('ab'))
except Exception as error:
    print 'raised', repr(error)
