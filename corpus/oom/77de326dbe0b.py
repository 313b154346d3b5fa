# py27: pools-off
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
    temp4 = compile('try: a = `1`[0:1:1]\nexcept KeyError as e: raise\nelse: del a\nfinally: a = -1.5 < 2 < 3', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp5 = [temp4]
    for node in temp5:
        for field in node._fields:
            item = getattr(node, field)
            temp5.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp5[162 % len(temp5)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    setattr(node, (node._fields or ['other'])[-1 % 2 - 1], [])
    temp6 = {'a': u'\xe9'}
    exec compile(temp4, 'tree', 'exec') in temp6
    print repr(temp6.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode('a b  c', 'ascii', 'strict'))
except Exception as error:
    print 'raised', repr(error)
