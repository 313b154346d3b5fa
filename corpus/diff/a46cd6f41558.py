"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _sre
SRE_Pattern1 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None])
SRE_Match2 = SRE_Pattern1.search('xab ' + 'a')
class Class3:
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __call__(self, *tuple4, **dict5):
        print 'in', 197
        return tuple4, sorted(dict5)
caller6 = Class3()
dict7 = {8: 0, 8: [], -5: 1, 8: 2, 6: 3, 8: 4}
class Class8(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = 0
    def method(self, *tuple10):
        pass
        return tuple10
holder9 = Class8()
frozenset11 = frozenset([1.0, 0, -12L])
def unary12(value, list13=[]):
    "It remembers."
    list13.append(len(list13))
    def nullary14():
        return value, list13[-2:], list13
    return nullary14()
try:
    observe(_sre.compile('Z', 5, [128, 3, 1], 0, (-((-1).bit_length() & cmp(frozenset('ab'), True)))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_sre.getlower(u'\u20ac', 2))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(['ab', (~256)])
    import _ast
    temp15 = compile('import errno as e; from sys import maxint\nexec "a = 1" in {}\na = dict(*[], **{}).get(1, list(x for x in {y: 1 for y in {z for z in ()}}))', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp16 = [temp15]
    for node in temp16:
        for field in node._fields:
            item = getattr(node, field)
            temp16.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp16[135 % len(temp16)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    node.__dict__.pop((node._fields or ['lineno'])[0], 0)
    temp17 = {'a': ()}
    exec compile(temp15, 'tree', 'exec') in temp17
    print repr(temp17.get('a'))
    print repr(frozenset('abc'))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(type('Class', (), {'a': 1})): getattr(type(value), name).__get__(value)})().__repr__()[:10])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((-4))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((([128, 1, 7, 8] * 3)).reverse())
except Exception as error:
    print 'raised', repr(error)
import _collections
deque18 = _collections.deque([], 5)
try:
    observe(map((lambda any19: (any19, [])), dict7))
except Exception as error:
    print 'raised', repr(error)
try:
    print float('Infinity')
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder20():
        for int21 in range(0):
            yield int21
        yield (u'\u0301').title().split()
        for int22, any23 in enumerate(xrange(3)):
            if int22 > 4: break
            print repr(any23)
            print 129
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=ImportWarning(()): getattr(type(value), name).__get__(value)})().__init__())
        def temp24(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in [1.5, 300, -1]:
                kept.append(c)
                a = row[7 % 3] * b
                if b >= 1:
                    kept.append(b - a)
            return a, b, kept
        observe(temp24(1 + 1000, 1 + 1000))
    print repr(list(yielder20()))
except Exception as error:
    print 'raised', repr(error)
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    for int25, any26 in enumerate(dict7):
        if int25 > 4: break
        print repr(any26)
        if True:
            if not any26:
                continue
except Exception as error:
    print 'raised', repr(error)
try:
    list27 = range(9)
    observe(any(iter(u'')))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((9.223372036854775807e18, deque18, dict7))
except Exception as error:
    print 'raised', repr(error)
