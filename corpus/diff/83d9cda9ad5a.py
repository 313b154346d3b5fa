def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    for int30, any31 in enumerate(sorted(('b').title())):
        if int30 > 4: break
        print repr(any31)
        str32 = "Eggs" 'X'
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((r'\nHello World' + '{0[0]}{1.real}'.format([255], ((0.49999999999999994 + 0.5) / -3)))).rindex('0', 2))
    observe(type('Class', (list,), {'a': 65536}))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=map((lambda any26: (any26, (0j - float('-inf')))), dict.fromkeys([0, 8, 16], ' ab,aaa - ')): getattr(type(value), name).__get__(value)})().__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    any27, any28 = temp29 = iter((1, 2))
    print repr((any27, any28))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((memoryview(b'abcdef')).tolist())
    for int33, any34 in enumerate([]):
        if int33 > 4: break
        print repr(any34)
        print 104
        print repr(bytearray(b' Hello World,X \' '))
    observe(callable(pow(18446744073709551616, 64, 1)))
    if False or [True, 'ab', 'a'][-1]:
        print (2.5 * (128 / 3))
        observe(('{}12'.decode('unicode-escape', 'ignore')).lstrip(' spam,a \' '))
    else:
        print 169
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp35 = compile('None = 1', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp36 = [temp35]
    for node in temp36:
        for field in node._fields:
            item = getattr(node, field)
            temp36.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp36[195 % len(temp36)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    node.__dict__.pop((node._fields or ['lineno'])[0], 0)
    temp37 = {'a': 16}
    exec compile(temp35, 'tree', 'exec') in temp37
    print repr(temp37.get('a'))
except Exception as error:
    print 'raised', repr(error)
