# py27: each
class LongChild(long): pass
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
@named
class New(object):
    pass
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
call(0L, '__coerce__', 2 ** 64)
call(0L, '__coerce__', 10 ** 400)
call(0L, '__div__', None)
call(0L, '__div__', 0)
call(0L, '__div__', 1)
call(0L, '__div__', -1)
call(0L, '__div__', 2 ** 64)
call(0L, '__divmod__', None)
call(0L, '__divmod__', 0)
call(0L, '__divmod__', 1)
call(0L, '__divmod__', 2 ** 64)
call(0L, '__float__')
call(0L, '__format__', '*^#7x')
call(0L, '__getnewargs__')
call(0L, '__hash__')
call(0L, '__index__')
call(0L, '__invert__')
call(0L, '__lshift__', None)
call(0L, '__lshift__', 0)
call(0L, '__lshift__', 0L)
call(0L, '__lshift__', -10 ** 30)
call(0L, '__mod__', None)
call(0L, '__mod__', 0)
call(0L, '__mod__', 1)
call(0L, '__mod__', 2 ** 64)
call(0L, '__mul__', None)
call(0L, '__mul__', 0)
call(0L, '__neg__')
call(0L, '__or__', None)
call(0L, '__or__', 0)
call(0L, '__or__', 1)
call(0L, '__or__', -1)
call(0L, '__pow__', None)
call(0L, '__pow__', 0)
call(0L, '__pow__', 1)
call(0L, '__pow__', -1)
call(0L, '__pow__', 0L)
call(0L, '__pow__', -10 ** 30)
call(0L, '__pow__', LongChild(2), New())
call(0L, '__pow__', 0, 255)
call(0L, '__pow__', 5L, 2)
call(0L, '__radd__', None)
call(0L, '__rand__', None)
call(0L, '__rand__', 0)
call(0L, '__rdiv__', None)
