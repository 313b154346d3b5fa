# Calls that succeed with ordinary values, so that each result shows the arithmetic behind it.
import operator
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
call(operator, 'ne', 'Hello', 'Hello')
call(operator, 'neg', 13)
call(operator, 'neg', 37)
call(operator, 'neg', 2)
call(operator, 'neg', 0.37)
call(operator, 'neg', 3 ** 45)
call(operator, 'not_', 5)
call(operator, 'not_', 0)
call(operator, 'not_', [5, 3, 8, -1, 3, 13, 2])
call(operator, 'not_', None)
call(operator, 'not_', 0.37)
call(operator, 'or_', 37, 13)
call(operator, 'or_', 37, 1)
call(operator, 'or_', -3, 2)
call(operator, 'or_', 13, 3 ** 45)
call(operator, 'pos', 13)
call(operator, 'pos', 37)
call(operator, 'pos', -3)
call(operator, 'pos', 0.37)
call(operator, 'pos', 3 ** 45)
call(operator, 'pow', 37, 37)
call(operator, 'pow', 37, 13)
call(operator, 'pow', 5, 37)
call(operator, 'pow', 0.37, 13)
call(operator, 'repeat', [5, 3, 8, -1, 3, 13, 2], 0)
call(operator, 'repeat', [5, 3, 8, -1, 3, 13, 2], 5)
call(operator, 'repeat', [5, 3, 8, -1, 3, 13, 2], 37)
call(operator, 'repeat', 'Hello', 2)
call(operator, 'rshift', 13, 0)
call(operator, 'rshift', -3, 37)
call(operator, 'rshift', 37, 0)
call(operator, 'sequenceIncludes', [5, 3, 8, -1, 3, 13, 2], 1)
call(operator, 'sequenceIncludes', [5, 3, 8, -1, 3, 13, 2], 2)
call(operator, 'sequenceIncludes', 'l', 'Hello')
call(operator, 'setitem', [5, 3, 8, -1, 3, 13, 2], -3, 37)
call(operator, 'setitem', [5, 3, 8, -1, 3, 13, 2], 1, 37)
call(operator, 'setitem', [5, 3, 8, -1, 3, 13, 2], 5, 0)
call(operator, 'setitem', {5: 1}, 37, -3)
call(operator, 'setslice', [5, 3, 8, -1, 3, 13, 2], 5, 37, [5, 3, 8, -1, 3, 13, 2])
call(operator, 'setslice', [5, 3, 8, -1, 3, 13, 2], 13, 0, [5, 3, 8, -1, 3, 13, 2])
call(operator, 'sub', 5, 37)
call(operator, 'sub', 2, 37)
call(operator, 'sub', 13, 37)
call(operator, 'sub', 0, 0.37)
call(operator, 'truediv', -3, 13)
call(operator, 'truediv', 5, 13)
call(operator, 'truediv', 2, 13)
call(operator, 'truediv', 37, 3 ** 45)
call(operator, 'truth', 0)
call(operator, 'truth', -3)
call(operator, 'truth', 'Hello')
call(operator, 'truth', None)
call(operator, 'truth', 3 ** 45)
call(operator, 'xor', -3, 37)
call(operator, 'xor', -3, 13)
call(operator, 'xor', 1, 37)
call(operator, 'xor', -3, 3 ** 45)
