# py27: each
# Reference counting runs each finaliser at the moment that its last reference goes.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print (abs((9.9 - 7.51e-17)) ** 4.5)
except Exception as error:
    print 'raised', repr(error)
try:
    for int1, any2 in enumerate(iter({1, 2})):
        if int1 > 4: break
        print repr(any2)
        observe(divmod(round(float(int1), -1), (0.5 + round(-6.09, -1))))
        break
    import _ast
    temp3 = compile('def f(x, (y, z)=(1, 2), *r, **k): return lambda: x\na = f(1)()', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp4 = [temp3]
    for node in temp4:
        for field in node._fields:
            item = getattr(node, field)
            temp4.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp4[159 % len(temp4)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    pass
    temp5 = {'a': 9007199254740993}
    exec compile(temp3, 'tree', 'exec') in temp5
    print repr(temp5.get('a'))
    print '{0:*=\x20n}'.format(477)
except Exception as error:
    print 'raised', repr(error)
