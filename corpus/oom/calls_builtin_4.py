# py27: each
import __builtin__
import sys
maxint = sys.maxint
class IntChild(int): pass
class StrChild(str): pass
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
OldLiar = answering('OldLiar', Old, **dict.fromkeys(SPECIAL, ()))
def generator(fails=False):
    try:
        yield 1
    except KeyError:
        yield 'caught'
    yield 2 / (not fails)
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
call(__builtin__, 'max', [3, 1, 2])
call(__builtin__, 'max', generator(True))
call(__builtin__, 'max', -maxint - 1, -2.0)
call(__builtin__, 'max', Raiser(), 0j)
call(__builtin__, 'max', int, int, Index())
call(__builtin__, 'max', [3, 1, 2], [3, 1, 2], imag=[3, 1, 2])
call(__builtin__, 'max', [3, 1, 2], key=[3, 1, 2])
call(__builtin__, 'min')
call(__builtin__, 'min', 'a', None, None, cmp)
call(__builtin__, 'next', None)
call(__builtin__, 'next', OldNumber(), maxint)
call(__builtin__, 'oct', None)
call(__builtin__, 'oct', 0)
call(__builtin__, 'oct', Raiser())
call(__builtin__, 'oct', Old())
call(__builtin__, 'oct', Liar())
call(__builtin__, 'ord', None)
call(__builtin__, 'ord', '')
call(__builtin__, 'ord', 'a')
call(__builtin__, 'ord', u'\xe9')
call(__builtin__, 'ord', bytearray('ab'))
call(__builtin__, 'pow', -maxint - 1, Liar())
call(__builtin__, 'pow', (), -10 ** 30)
call(__builtin__, 'pow', Ellipsis, NotImplemented)
call(__builtin__, 'pow', -10 ** 30, OldLiar())
call(__builtin__, 'pow', 3, bytearray('ab'))
call(__builtin__, 'pow', int, type('C', (object,), {}))
call(__builtin__, 'pow', Liar(), [('a', 1), 'bc'])
call(__builtin__, 'pow', OldLiar(), int)
call(__builtin__, 'pow', 0, int, 16)
call(__builtin__, 'pow', '', -1, '')
call(__builtin__, 'pow', Old(), Old(), '')
call(__builtin__, 'pow', -1, u'\xe9', ())
call(__builtin__, 'pow', 'a', 'r', ())
call(__builtin__, 'pow', 0, maxint, cmp)
call(__builtin__, 'range', None)
call(__builtin__, 'range', 0)
call(__builtin__, 'range', 2 ** 64)
call(__builtin__, 'range', 1.5)
call(__builtin__, 'range', '')
call(__builtin__, 'range', Raiser())
call(__builtin__, 'range', -10 ** 30)
call(__builtin__, 'range', Liar())
call(__builtin__, 'range', -10 ** 30, len)
call(__builtin__, 'range', StrChild('a'), IntChild(2))
