"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = dict.fromkeys(range(21), -9223372036854775807)
import itertools
def unary2(any3):
    if (452 != 8 <= (-9223372036854775807 * 9223372036854775807)):
        return any3
    return any3
    return ['0', r'\na1_', (9007199254740993 >> 5)]
import _random
try:
    try:
        import itertools
        temp4 = (key for key, items in itertools.groupby([][:]))
        observe(itertools.chain(itertools.repeat(15, 2L), itertools.islice(itertools.izip_longest((1 / item for item in (1, 2, 0, 3)), [temp5() for temp5 in [lambda: int6 for int6 in xrange(3)]], fillvalue=()), 3, 0, 1)))
        print list(itertools.islice(temp4, 20)), next(temp4, 0)
    finally:
        raise IOError(2, 'missing')
        iterator7 = iter(format(1e308j, '+.7g')[-2:-1])
    observe(dict1.update(), dict1)
    print (coerce(3, (~474)) in dict1.copy().iteritems())
    dict1[13] = u'{}{:>4}'.format(('spam', 'b,', 'a'), (u'\u20ac').title())
    print repr(-0.0)
except Exception as error:
    print 'raised', repr(error)
import _ast
try:
    dict1 = dict1
except Exception as error:
    print 'raised', repr(error)
try:
    observe(sum([[-2147483648, 2, 7, 0b101], [3, 1, 2]], []))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(itertools.product(iter((1, 2)), xrange(2)))
    for int8 in range(5):
        print 110
    observe(_ast.BoolOp(u'\xbd'))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Print', None, [node('Repr', name('b'))], True))
    body.append(node('TryExcept', [node('For', name('a', 'Store'), node('Str', 'xy'), [node('TryExcept', [node('Import', [node('alias', 'errno', 'c')])], [node('ExceptHandler', name('Exception'), None, [node('Pass')])], [node('Continue')]), node('Break')], [node('Print', None, [node('Repr', name('None'))], True)])], [node('ExceptHandler', name('Exception'), None, [node('Assign', [name('a', 'Store')], node('Compare', name('a'), [node('In'), node('NotEq')], [name('a'), name('b')]))])], [node('Expr', node('Set', [node('Num', 7)]))]))
    body.append(node('AugAssign', name('a', 'Store'), node('BitAnd'), name('a')))
    body.append(node('Print', None, [node('Repr', node('IfExp', node('Num', -2147483648), node('Num', 6), node('Compare', node('ListComp', name('b'), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])]), [node('Lt'), node('Gt')], [node('Dict', [node('Num', 6)], [name('a')]), node('Call', name('list'), [node('GeneratorExp', name('None'), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])])], [], None, None)])))], True))
    temp9 = {'a': True, 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp9
    observe(temp9.get('a'), temp9.get('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp10(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            c >>= 7
            c = 0.5 - 0.5
            if 9 == 0.5:
                kept.append((c * 0.5) / b)
        return a, b, kept
    observe(temp10(2 + 1000, 9007199254740992.0))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise AttributeError
    except LookupError as error:
        print 'raised', repr(error)
    else:
        print 103
    finally:
        list11 = [any12 for any12 in (u'ab', 0)]
        1 / 0
except Exception as error:
    print 'raised', repr(error)
try:
    observe((long(92983002)).__coerce__(((-9223372036854775807 - 1)).conjugate()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((~(-10L & 97731289)) * 5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=ord('*'): getattr(type(value), name).__get__(value)})().__rsub__(((5 << 1) * len({}))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict1, 257, 95326529))
except Exception as error:
    print 'raised', repr(error)
