# py27: each
import cmath
import sys
inf = float('inf')
nan = float('nan')
maxint = sys.maxint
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
class Old:
    pass
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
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
call(cmath, 'asin', None)
call(cmath, 'asin', 0)
call(cmath, 'asin', 1)
call(cmath, 'asin', -1)
call(cmath, 'asin', 1e308)
call(cmath, 'asinh', None)
call(cmath, 'asinh', 0)
call(cmath, 'atan', None)
call(cmath, 'atan', 0)
call(cmath, 'atan', 1e308)
call(cmath, 'atan', OldNumber())
call(cmath, 'atanh', None)
call(cmath, 'atanh', 0)
call(cmath, 'atanh', 1)
call(cmath, 'cos', None)
call(cmath, 'cos', 0)
call(cmath, 'cos', inf)
call(cmath, 'cosh', None)
call(cmath, 'cosh', 0)
call(cmath, 'cosh', maxint)
call(cmath, 'exp', None)
call(cmath, 'exp', 0)
call(cmath, 'exp', maxint)
call(cmath, 'exp', inf)
call(cmath, 'isinf', None)
call(cmath, 'isinf', 0)
call(cmath, 'isnan', None)
call(cmath, 'isnan', 0)
call(cmath, 'log', None)
call(cmath, 'log', 0)
call(cmath, 'log', 1)
call(cmath, 'log', 3)
call(cmath, 'log', 1e308)
call(cmath, 'log', '\xff', complex(inf, nan))
call(cmath, 'log', 0L, 5L)
call(cmath, 'log', 1e308, 10 ** 400)
call(cmath, 'log', -170.5, -7)
call(cmath, 'log', complex(nan, 0), -1 - 0j)
call(cmath, 'log', inf, 1)
call(cmath, 'log', -1.0, 0)
call(cmath, 'log', complex(inf, nan), complex(inf, nan))
call(cmath, 'log10', None)
call(cmath, 'log10', 0)
call(cmath, 'log10', 1)
call(cmath, 'phase', None)
