# py27: each
import __builtin__
class LongChild(long): pass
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
def attribute(o, name, *a):
    call(__builtin__, ('getattr', 'setattr', 'delattr')[len(a)], o, name, *a[:len(a) % 2])
    call(__builtin__, 'getattr', o, name)
call(0L, '__rdivmod__', None)
call(0L, '__rlshift__', None)
call(0L, '__rmod__', None)
call(0L, '__rmod__', 2 ** 64)
call(0L, '__rmul__', None)
call(0L, '__ror__', 1)
call(0L, '__ror__', -1)
call(0L, '__rpow__', None)
call(0L, '__rpow__', 5L, 10 ** 400)
call(0L, '__rpow__', 10 ** 400, -2 ** 31 - 1)
call(0L, '__rrshift__', 0)
call(0L, '__rrshift__', 1)
call(0L, '__rrshift__', -1)
call(0L, '__rsub__', None)
call(0L, '__rsub__', 0)
call(0L, '__rsub__', 2 ** 64)
call(0L, '__rtruediv__', None)
call(0L, '__rtruediv__', 0)
call(0L, '__rtruediv__', 2 ** 64)
call(0L, '__rxor__', None)
call(0L, '__rxor__', 0)
call(0L, '__rxor__', 1)
call(0L, '__sub__', None)
call(0L, '__truediv__', None)
call(0L, '__trunc__')
attribute(0L, 'denominator')
attribute(0L, 'numerator')
call(-7L, '__abs__')
call(-7L, '__add__', 1)
call(-7L, '__add__', 2 ** 64)
call(-7L, '__add__', -10 ** 30)
call(-7L, '__add__', 10 ** 400)
call(-7L, '__and__', 1)
call(-7L, '__divmod__', 1)
call(-7L, '__hash__')
call(-7L, '__mod__', 1)
call(-7L, '__pow__', 1)
call(-7L, '__pow__', 2, LongChild(2))
call(-7L, '__rmod__', -10 ** 30)
call(-7L, '__rpow__', 10 ** 400)
call(-7L, '__rshift__', 1)
call(-7L, '__rsub__', -7)
call(-7L, '__rsub__', 10 ** 400)
call(-7L, '__rtruediv__', 10 ** 400)
call(-7L, '__truediv__', 10 ** 400)
