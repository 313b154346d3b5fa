"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
unicode1 = u'Xspam'
dict2 = {0: 'x', 8: 'y'}
dict3 = {0: 'x', 8: 'y'}
list4 = [[99541704], (0, u'Eggsa1_'), 1]
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(list4, c=cmp((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))([]), complex(0.5, float('inf'))), *('\xe9%', u'a1_', 'a1_')))
except Exception as error:
    print 'raised', repr(error)
str5 = 'ab'
try:
    print (-6 + 0.5j)
except Exception as error:
    print 'raised', repr(error)
try:
    print format(017, '<#o')
except Exception as error:
    print 'raised', repr(error)
try:
    for int6, any7 in enumerate(list4):
        if int6 > 4: break
        print repr(any7)
        if (any7 > ','):
            if ((1 * 'Z') is not None):
                print 'at', 2
        continue
except Exception as error:
    print 'raised', repr(error)
try:
    observe((SystemError('\xe9spam')).__new__(type(xrange(3))))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp8(a):
        return lambda b=1: (a, b)
    closure9 = temp8(['a', -6, 'a1_\x80'])
    print repr(type(closure9)(closure9.func_code, {}, dict2, u' b \x20', hash((1, 'a')))())
    observe(memoryview(b'abcdef').tolist())
except Exception as error:
    print 'raised', repr(error)
int10 = -3
try:
    import _ast
    temp11 = compile('def f(x, (y, z)=(1, 2), *r, **k): return lambda: x\na = f(1)()', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp12 = [temp11]
    for node in temp12:
        for field in node._fields:
            item = getattr(node, field)
            temp12.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp12[133 % len(temp12)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    pass
    temp13 = {'a': 1.0}
    exec compile(temp11, 'tree', 'exec') in temp13
    print repr(temp13.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('<%-26r>' % (float('inf'),))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((str5).rstrip(' '))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(divmod(int10, 5e-324))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode1.__gt__(str5), unicode1)
    def yielder14():
        for int15 in range(3):
            try:
                print repr((yield int15))
                print repr(str5)
            finally:
                list4[1:-1] = [-5, 2, 7, 4611686018427387904]
                print repr(int15)
                observe(classmethod((lambda any16: (any16, 1))))
    print repr(list(yielder14()))
except Exception as error:
    print 'raised', repr(error)
try:
    print format(str5, '^5')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((NameError(())).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list4, str5, dict3))
except Exception as error:
    print 'raised', repr(error)
