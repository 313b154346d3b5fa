"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set2 = set([',', 0, -1])
try:
    observe(set2.isdisjoint([-1, 'a', 0]), set2)
except Exception as error:
    print 'raised', repr(error)
try:
    str6 = 'ab'
    print repr((isinstance(u'', str), ('<%r>' % (7,))))
    temp7 = abs(float('Infinity'))
    temp7 **= 2
    print repr(temp7)
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp8 = compile('try: a = `1`[0:1:1]\nexcept KeyError as e: raise\nelse: del a\nfinally: a = -1.5 < 2 < 3', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp9 = [temp8]
    for node in temp9:
        for field in node._fields:
            item = getattr(node, field)
            temp9.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp9[112 % len(temp9)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    setattr(node, (node._fields or ['other'])[-9223372036854775808 % 2 - 1], _ast.Load())
    temp10 = {'a': 4294967295}
    exec compile(temp8, 'tree', 'exec') in temp10
    print repr(temp10.get('a'))
except Exception as error:
    print 'raised', repr(error)
