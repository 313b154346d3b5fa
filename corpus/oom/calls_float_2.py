# py27: each
import sys
nan = float('nan')
maxint = sys.maxint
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
call(-0.0, '__div__', 1)
call(-0.0, '__div__', 2 ** 64)
call(-0.0, '__div__', 1.5)
call(-0.0, '__div__', 10 ** 400)
call(-0.0, '__div__', FloatChild(2))
call(-0.0, '__divmod__', None)
call(-0.0, '__divmod__', 0)
call(-0.0, '__divmod__', 1)
call(-0.0, '__divmod__', 2 ** 64)
call(-0.0, '__divmod__', 1.5)
call(-0.0, '__divmod__', 10 ** 400)
call(-0.0, '__divmod__', nan)
call(-0.0, '__divmod__', FloatChild(2))
call(-0.0, '__eq__', None)
call(-0.0, '__eq__', 0)
call(-0.0, '__eq__', maxint)
call(-0.0, '__eq__', 1.5)
call(-0.0, '__eq__', nan)
call(-0.0, '__eq__', FloatChild(2))
call(-0.0, '__floordiv__', None)
call(-0.0, '__floordiv__', 0)
call(-0.0, '__floordiv__', 2 ** 64)
call(-0.0, '__floordiv__', 1.5)
call(-0.0, '__floordiv__', 10 ** 400)
call(-0.0, '__floordiv__', FloatChild(2))
call(-0.0, '__format__', '')
call(-0.0, '__format__', 'a')
call(-0.0, '__format__', '>+08,.2f')
call(-0.0, '__format__', u'=5')
call(-0.0, '__format__', 'n')
call(-0.0, '__getformat__', None)
call(-0.0, '__getformat__', '')
call(-0.0, '__getformat__', 'double')
call(-0.0, '__getnewargs__')
call(-0.0, '__hash__')
call(-0.0, '__mod__', None)
call(-0.0, '__mod__', 0)
call(-0.0, '__mod__', 1)
call(-0.0, '__mod__', 2 ** 64)
call(-0.0, '__mod__', 1.5)
call(-0.0, '__mod__', 10 ** 400)
call(-0.0, '__mod__', nan)
call(-0.0, '__mod__', FloatChild(2))
call(-0.0, '__mul__', None)
call(-0.0, '__mul__', 0)
