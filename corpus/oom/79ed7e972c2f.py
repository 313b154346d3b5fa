def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr((-0j - 0.0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((bytearray(b'{}X') + bytearray(3 * 3))).__iadd__('\n'))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp1 = compile('class b: a = a\nb = b.a', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp2 = [temp1]
    for node in temp2:
        for field in node._fields:
            item = getattr(node, field)
            temp2.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp2[150 % len(temp2)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    pass
    temp3 = {'a': 0}
    exec compile(temp1, 'tree', 'exec') in temp3
    print repr(temp3.get('a'))
except Exception as error:
    print 'raised', repr(error)
