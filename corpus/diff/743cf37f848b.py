# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list5 = range(4)
try:
    observe(list5.append(float((6 % 3))), list5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((type(__builtins__)('name')).__setattr__('a', '-'))
    observe(list5.pop(1), list5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SyntaxError())
except Exception as error:
    print 'raised', repr(error)
try:
    print 18446744073709551616
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    node = lambda kind, *fields: getattr(_ast, kind)(*fields, lineno=1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    temp6 = node('Compare', node('Num', 1), [node('NotIn'), node('LtE')], [node('IfExp', node('Call', name('list'), [node('GeneratorExp', name('a'), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])])], [], None, None), node('ListComp', name('b'), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])]), node('SetComp', name('a'), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])])), node('Call', node('Lambda', node('arguments', [name('a', 'Param')], 'b', 'c', [node('Num', 65536)]), node('BoolOp', node('Or'), [name('b'), name('None')])), [], [], None, None)])
    observe(eval(compile(node('Expression', temp6), 'tree', 'eval'), {'a': 'a', 'b': [1, 2, 3], 'f': max}))
    iterator7 = iter('spam')
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=((6.4 - 5j) * 7.0): getattr(type(value), name).__get__(value)})().__mul__(257))
except Exception as error:
    print 'raised', repr(error)
