# py27: schedule=686
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
tuple15 = (u'aaaa1_', 'a', 401)
try:
    observe(MemoryError(chr(0)))
except Exception as error:
    print 'raised', repr(error)
try:
    assert 9007199254740993 > cmp((2 ** 127), 2.5) or 1, '\n12'
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp16 = compile('import errno as e; from sys import maxint\nexec "a = 1" in {}\na = dict(*[], **{}).get(1, list(x for x in {y: 1 for y in {z for z in ()}}))', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp17 = [temp16]
    for node in temp17:
        for field in node._fields:
            item = getattr(node, field)
            temp17.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp17[139 % len(temp17)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    setattr(node, (node._fields or ['other'])[1 % 2 - 1], [_ast.Pass(lineno=1, col_offset=0)])
    temp18 = {'a': 14}
    exec compile(temp16, 'tree', 'exec') in temp18
    print repr(temp18.get('a'))
except Exception as error:
    print 'raised', repr(error)
