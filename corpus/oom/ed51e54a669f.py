# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray3 = bytearray(b'spam')
try:
    class Temp10(object):
        def __enter__(self): return True
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return (1 != 'a1_')
    with Temp10():
        raise ValueError('*')
    observe(bytearray3.isalnum(), bytearray3)
    any11 = ''[::-1]
    observe(('12').ljust(2))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=len(fields) * 200 + 1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Assign', [name('a', 'Store')], node('BinOp', node('Call', name('list'), [node('GeneratorExp', node('ListComp', name('a'), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])]), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [name('b')])])], [], None, None), node('Mod'), node('Num', 4611686018427387904))))
    body.append(node('Assign', [name('a', 'Store')], node('Num', (-3 ** 99))))
    body.append(node('For', name('a', 'Store'), node('Str', 'xy'), [node('For', name('a', 'Store'), node('Str', 'xy'), [node('While', name('a'), [node('Import', [node('alias', 'errno', 'c')]), node('Break')], []), node('Break')], [node('Print', None, [node('Repr', name('b'))], True)]), node('Break')], [node('Assert', node('Num', 8), name('b'))]))
    temp12 = {'a': -7880, 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp12
    observe(temp12.get('a'), temp12.get('b'))
except Exception as error:
    print 'raised', repr(error)
