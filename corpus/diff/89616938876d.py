"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import datetime as datetime_module
date1, time2 = datetime_module.date(2934, 10, 17), datetime_module.time(0, 0)
datetime3, timedelta4 = datetime_module.datetime(9999, 12, 31, 0, 37, 9), datetime_module.timedelta(0 % 400, 2, 5)
int5 = -0
import datetime as datetime_module
date6, time7 = datetime_module.date(9999, 12, 31), datetime_module.time(23, 59, 59, 999999)
datetime8, timedelta9 = datetime_module.datetime(1, 1, 1, 8, 34, 7), datetime_module.timedelta(0L % 400, 2, 7)
class Class10(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __iter__(self):
        self.left = 3
        return self
    def next(self):
        pass
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return int5
    pass
walker11 = Class10().__iter__()
import cStringIO
StringI12, StringO13 = cStringIO.StringIO(b'b'), cStringIO.StringIO()
tuple14 = ()
import binascii
try:
    print repr([(2 ** 53 + 1L)])
except Exception as error:
    print 'raised', repr(error)
try:
    def unary15(any16):
        observe(binascii.a2b_hex('ab'))
        return any16
    print repr(unary15(' a,ab {} '))
    observe(StringI12.readline((2 ** 64)), StringI12)
    temp17 = 0
    while 1:
        temp17 += 1
        if temp17 > 2: break
        if int5 == (0 << 9):
            print 123
            for int18 in range(2):
                print repr([' X,12 \\ ', 'Hello World', int5])
        else:
            print 185
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=len(fields) * 200 + 1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('While', node('Str', ''), [node('TryExcept', [node('Assign', [name('a', 'Store')], name('a'))], [node('ExceptHandler', name('Exception'), None, [node('AugAssign', name('a', 'Store'), node('BitOr'), name('None'))])], [node('Print', None, [node('Repr', name('a'))], True)]), node('Break')], []))
    body.append(node('Assign', [node('Attribute', name('f'), 'a', node('Store'))], node('Call', name('list'), [node('GeneratorExp', node('Num', 2147483648), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [])])], [], None, None)))
    body.append(node('Expr', node('DictComp', name('a'), node('Num', 8), [node('comprehension', name('a', 'Store'), node('Str', 'xy'), [name('a')])])))
    temp19 = {'a': ' ', 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', [node('ClassDef', 'C', [], body, [])]), 'tree', 'exec') in temp19
    observe(temp19.get('a'), temp19.get('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    any20 = ''[:-1]
except Exception as error:
    print 'raised', repr(error)
try:
    print pow(18446744073709551615, 1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(StringI12.readline(), StringI12)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(slice(1, 2))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('ab')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple14, tuple14, tuple14))
except Exception as error:
    print 'raised', repr(error)
