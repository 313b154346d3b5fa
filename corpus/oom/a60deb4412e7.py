from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {'a': 1, 'b': 'a', 1: -2147483648}
set2 = set([0, 8, 16])
str3 = 'a b  c'
int4 = 10
import itertools
try:
    def temp5(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            if 8 >= 0.5:
                kept.append((c + 300) - b)
            if 256 >= 256:
                kept.append(0.5 + b)
            b = b / b
        return a, b, kept
    observe(temp5(2147483647, 4 / 4.0))
    dict1[(1, 'a')] = dict1.get((1, 'a'), 0) * 1
    print repr(set2)
    int4 <<= 6
    int4 = int4
except Exception as error:
    print 'raised', repr(error)
try:
    observe(itertools.repeat((-0j / 10)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(divmod(-0.0, 5.5))
except Exception as error:
    print 'raised', repr(error)
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((cmp((1 - 2 ** 128), set2) ^ 7))
except Exception as error:
    print 'raised', repr(error)
try:
    str6 = str3
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('TryFinally', [node('TryExcept', [node('Print', None, [node('Repr', node('BoolOp', node('Or'), [name('b'), name('None')]))], True)], [node('ExceptHandler', name('Exception'), None, [node('Raise', name('ValueError'), node('Num', 0), None)])], [node('Print', None, [node('Repr', node('UnaryOp', node('Invert'), name('b')))], True)])], [node('Print', None, [node('Repr', node('IfExp', node('BinOp', name('a'), node('BitOr'), name('a')), name('a'), node('Num', 4)))], True)]))
    body.append(node('If', name('b'), [node('If', node('Str', 'ab'), [node('Raise', name('ValueError'), name('a'), None)], [node('Print', None, [node('Repr', name('a'))], True)])], [node('Assign', [name('a', 'Store')], node('IfExp', name('b'), name('a'), name('b')))]))
    temp7 = {'a': 489, 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', [node('ClassDef', 'C', [], body, [])]), 'tree', 'exec') in temp7
    observe(temp7.get('a'), temp7.get('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str3.__lt__(str3), str3)
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
