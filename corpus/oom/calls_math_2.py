# py27: each
import math
import sys
inf = float('inf')
nan = float('nan')
maxint = sys.maxint
class UnicodeChild(unicode): pass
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
call(math, 'floor', None)
call(math, 'floor', 0)
call(math, 'fmod', [], KeyError(1))
call(math, 'fmod', maxint, 2 ** 64)
call(math, 'fmod', 2 ** 31, 0.0)
call(math, 'frexp', 0)
call(math, 'frexp', inf)
call(math, 'fsum', None)
call(math, 'fsum', '')
call(math, 'fsum', 'a')
call(math, 'fsum', [3, 1, 2])
call(math, 'fsum', [1e100, 1.0, -1e100])
call(math, 'fsum', [inf, -inf])
call(math, 'gamma', None)
call(math, 'gamma', 0)
call(math, 'gamma', -1)
call(math, 'gamma', maxint)
call(math, 'gamma', inf)
call(math, 'hypot', 1e308, u'a\0')
call(math, 'hypot', 255, 5L)
call(math, 'isinf', 0)
call(math, 'isnan', 0)
call(math, 'ldexp', -2 ** 31 - 1, 0.5)
call(math, 'ldexp', 1, -maxint - 1)
call(math, 'ldexp', maxint, 2 ** 63)
call(math, 'lgamma', None)
call(math, 'lgamma', 0)
call(math, 'lgamma', 1e308)
call(math, 'lgamma', inf)
call(math, 'log', None)
call(math, 'log', 0)
call(math, 'log', 1)
call(math, 'log', -1)
call(math, 'log', 2 ** 64)
call(math, 'log', 0L)
call(math, 'log', 10 ** 400)
call(math, 'log', nan, UnicodeChild('a'))
call(math, 'log', 256, 2 ** 64)
call(math, 'log', 710.0, -maxint - 1)
call(math, 'log', 0.5, 2)
call(math, 'log', 2 ** 31, -0.0)
call(math, 'log', 10 ** 400, 10 ** 400)
call(math, 'log10', None)
call(math, 'log10', 0)
call(math, 'log10', 1)
