"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def unary1(value, list2=[]):
    "It remembers."
    list2.append(len(list2))
    def nullary3():
        return value, list2[-2:], 9223372036854775808
    return nullary3()
import _ast
class Class4(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __enter__(self):
        print 'in', 171
        return 7.9
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 107
        return ' b,a 12 '
manager5 = Class4()
unicode6 = u'\u0130X'
import _collections
deque7 = _collections.deque([18, 8, 5, 4], 2)
int8 = 0
int9 = (-9223372036854775807 - 1)
try:
    observe(unicode6.capitalize(), unicode6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=buffer((bytearray(b'{}') + bytearray(b'ab')), 7): getattr(type(value), name).__get__(value)})().__cmp__(buffer(((bytearray(b'ab')).strip() + (bytearray(b'ab') * 1)), 3)))
except Exception as error:
    print 'raised', repr(error)
try:
    if int9:
        if 92583887 >= (99083868 ^ 423):
            observe(_ast.arguments())
            raise (RuntimeError, KeyError), 'a'
        else:
            raise UnicodeEncodeError(b'ascii', unicode6, 1, 1, b'why')
            observe((iter((1, 2))).__getattribute__('__class__'))
    elif (r'\nb' in u'\012') or 2147483647:
        deque7.append(1073741823)
        print repr(int8)
        print list(iter(([0] + [3, 1, 2]).pop, 0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=object(): getattr(type(value), name).__get__(value)})().__str__()[:5])
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('').zfill(1))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(manager5, ('a b  c').format(manager5, 255, a=[]), int8, '\'a1_'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(12 & dict.fromkeys([16, 9.223372036854775807e18], int9))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp10(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            a = (c + 300) + b
            a = b = c
            b *= 0
        return a, b, kept
    observe(temp10(-7355, 6 + 1000))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque7, deque7, deque7))
except Exception as error:
    print 'raised', repr(error)
