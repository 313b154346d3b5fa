# py27: each
import __builtin__
import math
import sys
inf = float('inf')
maxint = sys.maxint
class FloatChild(float): pass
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
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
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
call(__builtin__, 'range', 0, 1, maxint)
call(__builtin__, 'range', 1, 1, 2 ** 64)
call(__builtin__, 'reduce')
call(__builtin__, 'reduce', FloatChild(2), u'')
call(__builtin__, 'reduce', memoryview('ab'), maxint)
call(__builtin__, 'reduce', 2, 'ab')
call(__builtin__, 'reduce', maxint, u'a')
call(__builtin__, 'reduce', memoryview('ab'), generator(True))
call(__builtin__, 'round', 0)
call(__builtin__, 'round', inf)
call(__builtin__, 'round', 2 ** 31, 1)
call(__builtin__, 'round', 1e308, 256)
call(__builtin__, 'round', -0.0, [])
call(__builtin__, 'round', 5L, -1)
call(__builtin__, 'round', 1e308, -2 ** 31 - 1)
call(__builtin__, 'round', OldNumber(), 2)
call(__builtin__, 'sorted', None)
call(__builtin__, 'sorted', '')
call(__builtin__, 'sorted', 'a')
call(__builtin__, 'sorted', u'\xe9')
call(__builtin__, 'sorted', [3, 1, 2])
call(__builtin__, 'sorted', ' 12 ')
call(__builtin__, 'sorted', [('a', 1), 'bc'])
call(__builtin__, 'sum', None)
call(__builtin__, 'sum', '')
call(__builtin__, 'sum', 'a')
call(__builtin__, 'sum', [3, 1, 2])
call(__builtin__, 'sum', Mapping(), 16)
call(__builtin__, 'sum', [3, 1, 2], 0.0)
call(__builtin__, 'sum', 'a', u'a\0')
call(__builtin__, 'unichr', 0)
call(__builtin__, 'unichr', -1)
call(__builtin__, 'unichr', 256)
call(__builtin__, 'zip')
call(__builtin__, 'zip', Liar())
call(math, 'acos', None)
call(math, 'acos', 0)
call(math, 'acos', 3)
call(math, 'acosh', None)
call(math, 'acosh', 0)
call(math, 'acosh', 1)
call(math, 'asin', None)
call(math, 'asin', 0)
call(math, 'asin', 3)
call(math, 'asinh', None)
