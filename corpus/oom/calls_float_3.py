# py27: each
class FloatChild(float): pass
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
call(-0.0, '__mul__', 2 ** 64)
call(-0.0, '__mul__', 1.5)
call(-0.0, '__mul__', 10 ** 400)
call(-0.0, '__mul__', FloatChild(2))
call(-0.0, '__pow__', None)
call(-0.0, '__pow__', 1.5)
call(-0.0, '__pow__', FloatChild(2))
call(-0.0, '__pow__', ' 12 ', [3, 1, 2])
call(-0.0, '__radd__', None)
call(-0.0, '__radd__', 0)
call(-0.0, '__radd__', 2 ** 64)
call(-0.0, '__radd__', 10 ** 400)
call(-0.0, '__radd__', FloatChild(2))
call(-0.0, '__rdiv__', None)
call(-0.0, '__rdiv__', 0)
call(-0.0, '__rdiv__', 2 ** 64)
call(-0.0, '__rdiv__', 10 ** 400)
call(-0.0, '__rdiv__', FloatChild(2))
call(-0.0, '__rdivmod__', None)
call(-0.0, '__rdivmod__', 0)
call(-0.0, '__rdivmod__', 2 ** 64)
call(-0.0, '__rdivmod__', 10 ** 400)
call(-0.0, '__rdivmod__', FloatChild(2))
call(-0.0, '__rfloordiv__', None)
call(-0.0, '__rfloordiv__', 0)
call(-0.0, '__rfloordiv__', 2 ** 64)
call(-0.0, '__rfloordiv__', 10 ** 400)
call(-0.0, '__rfloordiv__', FloatChild(2))
call(-0.0, '__rmod__', None)
call(-0.0, '__rmod__', 0)
call(-0.0, '__rmod__', 2 ** 64)
call(-0.0, '__rmod__', 10 ** 400)
call(-0.0, '__rmod__', FloatChild(2))
call(-0.0, '__rmul__', None)
call(-0.0, '__rmul__', 0)
call(-0.0, '__rmul__', 2 ** 64)
call(-0.0, '__rmul__', 10 ** 400)
call(-0.0, '__rmul__', FloatChild(2))
call(-0.0, '__rpow__', None)
call(-0.0, '__rpow__', FloatChild(2))
call(-0.0, '__rsub__', None)
call(-0.0, '__rsub__', 0)
call(-0.0, '__rsub__', 2 ** 64)
call(-0.0, '__rsub__', 1.5)
call(-0.0, '__rsub__', 10 ** 400)
