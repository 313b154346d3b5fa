# py27: each
import cmath
import operator
import sys
inf = float('inf')
nan = float('nan')
maxint = sys.maxint
class IntChild(int): pass
class UnicodeChild(unicode): pass
class TupleChild(tuple): pass
class DictChild(dict): pass
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
def answering(name, base, **answers):
    def method(answer):
        def give(self, *arguments):
            if isinstance(answer, Exception):
                raise answer
            return answer
        return give
    methods = dict(('__%s__' % key, method(answer)) for key, answer in answers.items())
    return type(base)(name, (base,), methods)
@named
class New(object):
    pass
@named
class Old:
    pass
class Sequence(New):
    def __len__(self):
        return 2
    def __getitem__(self, index):
        return (1, 2)[index]
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Float = answering('Float', New, float=2.5)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
OldLiar = answering('OldLiar', Old, **dict.fromkeys(SPECIAL, ()))
def show(v):
    kind = type(v)
    for name in 'getvalue', 'tell', 'hexdigest', 'tobytes', 'random':
        if hasattr(kind, name):
            return getattr(v, name)()
    if hasattr(kind, 'next'):
        return [show(item) for _, item in zip(range(5), v)]
    if callable(v) or kind.__name__ in 'object code cell frame property Struct UCD tzinfo classmethod staticmethod':
        return kind
    return (str(v) if kind is buffer else repr(v))[:300]
def call(o, name, *a, **k):
    try:
        print show(getattr(o, name)(*a, **k)),
        print [show(v) for v in (o,) + a if type(v).__name__ not in 'module str unicode int long float']
    except Exception as e:
        print type(e).__name__, e.args
call(cmath, 'phase', 0)
call(cmath, 'phase', nan)
call(cmath, 'polar', None)
call(cmath, 'polar', 0)
call(cmath, 'polar', nan)
call(cmath, 'polar', complex(-0.0, -inf))
call(cmath, 'rect', 0.5, -1)
call(cmath, 'sin', None)
call(cmath, 'sin', 0)
call(cmath, 'sin', inf)
call(cmath, 'sinh', None)
call(cmath, 'sinh', 0)
call(cmath, 'sinh', maxint)
call(cmath, 'sqrt', None)
call(cmath, 'sqrt', 0)
call(cmath, 'sqrt', 1)
call(cmath, 'tan', None)
call(cmath, 'tan', 0)
call(cmath, 'tan', inf)
call(cmath, 'tan', complex(inf, nan))
call(cmath, 'tan', complex(-0.0, -inf))
call(cmath, 'tan', 1e308 + 1e308j)
call(cmath, 'tanh', None)
call(cmath, 'tanh', 0)
call(cmath, 'tanh', complex(-0.0, -inf))
call(operator, '__abs__', None)
call(operator, '__add__', 0.0, inf)
call(operator, '__add__', Raiser(), buffer('ab'))
call(operator, '__and__', 3, Mapping())
call(operator, '__and__', xrange(3), Liar())
call(operator, '__and__', OldNumber(), UnicodeChild('a'))
call(operator, '__and__', OldLiar(), frozenset('a'))
call(operator, '__concat__', OldNumber(), 'a')
call(operator, '__concat__', slice(None, None, -2), ())
call(operator, '__concat__', Float(), UnicodeChild('a'))
call(operator, '__concat__', Sequence(), IntChild(2))
call(operator, '__concat__', Mapping(), 1e308)
call(operator, '__concat__', DictChild(a=1), bytearray('ab'))
call(operator, '__concat__', Mapping(), TupleChild([1]))
call(operator, '__concat__', OldLiar(), '')
call(operator, '__contains__', Raiser(), ())
call(operator, '__contains__', 2 ** 64, 3)
call(operator, '__contains__', memoryview('ab'), KeyError(1))
call(operator, '__contains__', Old(), {})
call(operator, '__contains__', xrange(3), 0L)
