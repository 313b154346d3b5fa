import __builtin__
import sys
inf = float('inf')
nan = float('nan')
maxint = sys.maxint
class StrChild(str): pass
class ListChild(list): pass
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
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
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
call(__builtin__, 'eval', ('a', 'b'), nan)
call(__builtin__, 'eval', nan, Index())
call(__builtin__, 'eval', True, {'a': 1})
call(__builtin__, 'eval', 1.5 - 2j, OldNumber())
call(__builtin__, 'eval', Old(), lambda *given: given, u'\xe9')
call(__builtin__, 'eval', cmp, (), bytearray('ab'))
call(__builtin__, 'filter', -0.0, KeyError)
call(__builtin__, 'filter', 1e308, ListChild([1]))
call(__builtin__, 'filter', KeyError(1), ('a', 'b'))
call(__builtin__, 'filter', 'file', [])
call(__builtin__, 'filter', type('C', (object,), {}), 'r')
call(__builtin__, 'filter', -maxint - 1, u'')
call(__builtin__, 'filter', (1,), '')
call(__builtin__, 'filter', Liar(), u'\U0001f600\ud800')
call(__builtin__, 'filter', ('a', 'b'), ())
call(__builtin__, 'filter', None, buffer('ab'))
call(__builtin__, 'float', '1 + 1')
call(__builtin__, 'format', None)
call(__builtin__, 'format', 10 ** 400, -10 ** 30)
call(__builtin__, 'frozenset', (object,))
call(__builtin__, 'getattr', nan, iter('ab'))
call(__builtin__, 'getattr', (object,), '1 + 1', [3, 1, 2])
call(__builtin__, 'hasattr', 0, 1.5 - 2j)
call(__builtin__, 'hash', 0)
call(__builtin__, 'hash', -1)
call(__builtin__, 'hash', [3, 1, 2])
call(__builtin__, 'hex', None)
call(__builtin__, 'hex', 0)
call(__builtin__, 'hex', Raiser())
call(__builtin__, 'hex', Old())
call(__builtin__, 'hex', Liar())
call(__builtin__, 'int', '1 + 1')
call(__builtin__, 'intern', '')
call(__builtin__, 'intern', StrChild('a'))
call(__builtin__, 'isinstance', OldNumber(), -maxint - 1)
call(__builtin__, 'isinstance', KeyError(1), (1,))
call(__builtin__, 'isinstance', '', type(Old)('D', (), {}))
call(__builtin__, 'isinstance', KeyError(1), (object,))
call(__builtin__, 'issubclass', u'\U0001f600\ud800', u'a\0')
call(__builtin__, 'issubclass', int, -7)
call(__builtin__, 'issubclass', int, ())
call(__builtin__, 'iter', 1.5, iter('ab'))
call(__builtin__, 'iter', len, xrange(3))
call(__builtin__, 'long', '1 + 1')
call(__builtin__, 'long', 'a', 16)
call(__builtin__, 'map')
call(__builtin__, 'map', None)
call(__builtin__, 'map', slice(1, None), -inf)
