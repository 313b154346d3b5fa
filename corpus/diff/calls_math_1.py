import __builtin__
import math
import sys
inf = float('inf')
nan = float('nan')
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
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Float = answering('Float', New, float=2.5)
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
call(__builtin__, 'unichr', -1)
call(__builtin__, 'unichr', 255)
call(__builtin__, 'unichr', 256)
call(__builtin__, 'xrange', 3, 16, maxint)
call(__builtin__, 'zip')
call(__builtin__, 'zip', None)
call(__builtin__, 'zip', '')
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
call(math, 'asinh', 0)
call(math, 'atan', None)
call(math, 'atan', 0)
call(math, 'atan2', OldLiar(), [])
call(math, 'atan2', 1.5 - 2j, True)
call(math, 'atan2', nan, memoryview('ab'))
call(math, 'atan2', nan, 1e-20)
call(math, 'atan2', 710.0, 2 ** 31)
call(math, 'atan2', u'\U0001f600\ud800', OldLiar())
call(math, 'atan2', bytearray('ab'), Old())
call(math, 'atanh', None)
call(math, 'atanh', 0)
call(math, 'atanh', 1)
call(math, 'atanh', 3)
call(math, 'ceil', None)
call(math, 'ceil', 0)
call(math, 'copysign', ' 12 ', '\xff')
call(math, 'copysign', Float(), -maxint - 1)
call(math, 'cos', None)
call(math, 'cos', 0)
call(math, 'cos', inf)
call(math, 'cosh', None)
call(math, 'cosh', 0)
call(math, 'cosh', maxint)
call(math, 'degrees', 0)
call(math, 'erf', None)
call(math, 'erf', inf)
call(math, 'erfc', None)
call(math, 'erfc', inf)
call(math, 'exp', None)
call(math, 'exp', 0)
call(math, 'exp', maxint)
call(math, 'expm1', None)
call(math, 'expm1', 0)
call(math, 'expm1', maxint)
call(math, 'fabs', None)
call(math, 'fabs', 0)
call(math, 'factorial', None)
call(math, 'factorial', 0)
call(math, 'factorial', 1)
call(math, 'factorial', -1)
call(math, 'factorial', 3)
call(math, 'factorial', 1.5)
call(math, 'factorial', 256)
call(math, 'factorial', 0.0)
call(math, 'factorial', FloatChild(2))
call(math, 'factorial', -1.0)
call(math, 'factorial', 710.0)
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
