# Calls that succeed with ordinary values, so that each result shows the arithmetic behind it.
import _random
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
call(_random.Random(27), 'getrandbits', 37)
call(_random.Random(27), 'getrandbits', 64)
call(_random.Random(27), 'getstate')
call(_random.Random(27), 'jumpahead', -3)
call(_random.Random(27), 'jumpahead', 5)
call(_random.Random(27), 'jumpahead', 3 ** 45)
call(_random.Random(27), 'random')
call(_random.Random(27), 'seed', 13)
call(_random.Random(27), 'seed', 2)
call(_random.Random(27), 'seed', 3 ** 45)
