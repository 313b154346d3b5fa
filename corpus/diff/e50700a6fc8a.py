# py27: pools-off
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import datetime as datetime_module
str6 = 'ab'
try:
    class Temp8(object):
        def __enter__(self): return [1, 4, 6, 1073741823]
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return (9 >= (3 // -3) >= -3.33)
    with Temp8():
        for int9 in range(2):
            print 159
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Global', ['c']))
    body.append(node('If', node('BoolOp', node('And'), [node('Num', -9223372036854775809), node('Call', name('list'), [node('GeneratorExp', node('Num', -0j), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [name('a')])])], [], None, None)]), [node('While', node('Num', 447), [node('Expr', node('UnaryOp', node('USub'), name('b'))), node('Break')], [])], [node('While', node('Compare', node('Attribute', name('b'), '__class__', node('Load')), [node('NotEq'), node('NotEq')], [node('ListComp', name('b'), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])]), node('Str', '')]), [node('While', node('Subscript', name('b'), node('Ellipsis'), node('Load')), [node('Assign', [name('a', 'Store')], name('None')), node('Break')], []), node('Break')], [])]))
    temp10 = {'a': 0, 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp10
    observe(temp10.get('a'), temp10.get('b'))
    observe(('a.b[0][c]'._formatter_field_name_split()[1]).__iter__())
    print repr((--9))
    print repr(str6)
except Exception as error:
    print 'raised', repr(error)
