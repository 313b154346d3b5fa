def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import array as array_module
try:
    import _json
    temp6 = _json.make_encoder(None, len, _json.encode_basestring_ascii, None, ':', ',', 0, 0 % 2, 1)
    print repr(temp6([[any7 for any7 in 'ab'], {(2 ** 192 - 2 ** 64): [1], 'a': (2 ** 127)}], 0))
except Exception as error:
    print 'raised', repr(error)
list8 = [97691553, ' a,b a ', (2 ** 192 - 2 ** 64)]
try:
    observe((property(lambda self: 1, lambda self, value: 2, lambda self: 3, "b" 'Eggs')).__get__(frozenset(), str))
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary9():
        import _ast
        temp10 = compile('class C(object):\n global g\n x = 1 if 2 else u"a"\na = C.x; a *= 2; assert a, 1', 'text', 'exec', _ast.PyCF_ONLY_AST)
        temp11 = [temp10]
        for node in temp11:
            for field in node._fields:
                item = getattr(node, field)
                temp11.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
        node = temp11[175 % len(temp11)]
        print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
        node.lineno = None
        temp12 = {'a': 97589669}
        exec compile(temp10, 'tree', 'exec') in temp12
        print repr(temp12.get('a'))
        observe(list8.insert(1, -1), list8)
        observe(list8.index(-10L), list8)
        return -1
    print repr(nullary9())
except Exception as error:
    print 'raised', repr(error)
