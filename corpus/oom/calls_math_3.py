# py27: each
import cmath
import math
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
class New(object):
    pass
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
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
call(math, 'log10', -1)
call(math, 'log10', 2 ** 64)
call(math, 'log10', 0L)
call(math, 'log10', 10 ** 400)
call(math, 'log1p', None)
call(math, 'log1p', 0)
call(math, 'log1p', -1)
call(math, 'log1p', -maxint - 1)
call(math, 'modf', 0)
call(math, 'pow', memoryview('ab'), 255)
call(math, 'pow', -0.0, 1)
call(math, 'pow', 171.7, 171.7)
call(math, 'pow', 0, -2.0)
call(math, 'radians', 0)
call(math, 'sin', None)
call(math, 'sin', 0)
call(math, 'sin', inf)
call(math, 'sinh', None)
call(math, 'sinh', 0)
call(math, 'sinh', maxint)
call(math, 'sqrt', None)
call(math, 'sqrt', 0)
call(math, 'sqrt', -1)
call(math, 'tan', None)
call(math, 'tan', 0)
call(math, 'tan', inf)
call(math, 'tanh', None)
call(math, 'tanh', 0)
call(math, 'trunc', None)
call(math, 'trunc', -170.5)
call(cmath, 'acos', None)
call(cmath, 'acos', 0)
call(cmath, 'acos', 1)
call(cmath, 'acos', -1)
call(cmath, 'acos', Raiser())
call(cmath, 'acos', 1e308)
call(cmath, 'acos', inf)
call(cmath, 'acos', nan)
call(cmath, 'acos', Liar())
call(cmath, 'acosh', None)
call(cmath, 'acosh', 0)
call(cmath, 'acosh', 1)
call(cmath, 'acosh', -1)
call(cmath, 'acosh', 1e308)
call(cmath, 'acosh', inf)
