# Calls that succeed with ordinary values, so that each result shows the arithmetic behind it.
import math
def show(v):
    kind = type(v)
    for name in 'getvalue', 'hexdigest', 'tobytes', 'random', 'flush':
        if hasattr(kind, name) and not hasattr(kind, 'raw') and not hasattr(kind, 'buffer'):
            return getattr(v, name)(), hasattr(kind, 'tell') and v.tell()
    if hasattr(kind, 'tell'):
        return v.tell(), v.seek(0), v.read(60)
    if hasattr(kind, 'next'):
        return [show(item) for _, item in zip(range(9), v)]
    if callable(v) or kind.__name__ in 'object module Struct UCD Dialect writer':
        return kind
    return (str(v) if kind is buffer else repr(v))[:400]
def call(o, name, *a):
    try:
        member = getattr(o, name)
        print show(member(*a) if callable(member) else member),
        print [show(v) for v in (o,) + a if type(v).__name__ not in 'module str unicode int long float tuple']
    except Exception as e:
        print type(e).__name__, e.args
call(math, 'tanh', 2)
call(math, 'tanh', -98765L)
call(math, 'trunc', 4321.0987)
call(math, 'trunc', 150.2)
call(math, 'trunc', -7.6)
call(math, 'trunc', -2.625)
call(math, 'trunc', 25.3)
call(math, 'trunc', 12.7)
call(math, 'trunc', 1e-5)
call(math, 'trunc', 1.7)
call(math, 'trunc', 1234567)
call(math, 'trunc', 3 ** 45)
