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
call(0j, '__div__', 0j)
call(0j, '__div__', 1.5 - 2j)
call(0j, '__divmod__', None)
call(0j, '__divmod__', 0)
call(0j, '__divmod__', 1)
call(0j, '__divmod__', 10 ** 400)
call(0j, '__divmod__', nan)
call(0j, '__divmod__', 0j)
call(0j, '__divmod__', 1.5 - 2j)
call(0j, '__eq__', None)
call(0j, '__eq__', 0)
call(0j, '__eq__', 1.5)
call(0j, '__eq__', 0j)
call(0j, '__eq__', 1.5 - 2j)
call(0j, '__eq__', FloatChild(2))
call(0j, '__floordiv__', None)
call(0j, '__floordiv__', 0)
call(0j, '__floordiv__', 1)
call(0j, '__format__', '')
call(0j, '__format__', 'a')
call(0j, '__format__', '>+08,.2f')
call(0j, '__format__', u'=5')
call(0j, '__format__', '.3')
call(0j, '__format__', 'n')
call(0j, '__ge__', 0)
call(0j, '__getnewargs__')
call(0j, '__hash__')
call(0j, '__mod__', None)
call(0j, '__mul__', None)
call(0j, '__mul__', 0)
call(0j, '__mul__', 10 ** 400)
call(0j, '__mul__', 0j)
call(0j, '__neg__')
call(0j, '__pos__')
call(0j, '__pow__', None)
call(0j, '__pow__', 0)
call(0j, '__pow__', 1)
call(0j, '__pow__', -1)
call(0j, '__pow__', 3)
call(0j, '__pow__', -maxint - 1)
call(0j, '__pow__', 1.5)
call(0j, '__pow__', 2)
call(0j, '__pow__', 0j)
call(0j, '__pow__', 1.5 - 2j)
call(0j, '__pow__', nan, int)
