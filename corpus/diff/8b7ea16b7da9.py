# The four normal forms.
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
    temp1 = compile('b = [a] * 2; del a', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp2 = [temp1]
    for node in temp2:
        for field in node._fields:
            item = getattr(node, field)
            temp2.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp2[133 % len(temp2)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    pass
    temp3 = {'a': 0}
    exec compile(temp1, 'tree', 'exec') in temp3
    print repr(temp3.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%\x200c' % 3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(callable(cmp(257, (2 * 1e22))))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%s' % ([3, 1, 2][:],))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((2147483648).__rand__((65535 >> 32)))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp4 = compile('def g():\n with a as b: yield c[..., 1:2]\n pass\na = 1', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp5 = [temp4]
    for node in temp5:
        for field in node._fields:
            item = getattr(node, field)
            temp5.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp5[141 % len(temp5)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    node.__dict__.pop((node._fields or ['lineno'])[0], 0)
    temp6 = {'a': 0x7f}
    exec compile(temp4, 'tree', 'exec') in temp6
    print repr(temp6.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        try:
            print repr(bin((1 - 2 ** 128))[:])
        finally:
            raise ValueError('bad')
    finally:
        temp7 = 0
        while 1:
            temp7 += 1
            if temp7 > 2: break
            print repr(7)
        observe((bytearray(b'ab')[0:]).join((str(int8) for int8 in xrange(-6, 9, -2))))
except Exception as error:
    print 'raised', repr(error)
