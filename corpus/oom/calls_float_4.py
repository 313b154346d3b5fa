# py27: each
import __builtin__
import sys
inf = float('inf')
maxint = sys.maxint
class LongChild(long): pass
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
def attribute(o, name, *a):
    call(__builtin__, ('getattr', 'setattr', 'delattr')[len(a)], o, name, *a[:len(a) % 2])
    call(__builtin__, 'getattr', o, name)
call(-0.0, '__rsub__', FloatChild(2))
call(-0.0, '__rtruediv__', None)
call(-0.0, '__rtruediv__', 0)
call(-0.0, '__rtruediv__', 2 ** 64)
call(-0.0, '__rtruediv__', 1.5)
call(-0.0, '__rtruediv__', 10 ** 400)
call(-0.0, '__rtruediv__', FloatChild(2))
call(-0.0, '__sub__', None)
call(-0.0, '__sub__', 0)
call(-0.0, '__sub__', 2 ** 64)
call(-0.0, '__sub__', 10 ** 400)
call(-0.0, '__sub__', FloatChild(2))
call(-0.0, '__truediv__', None)
call(-0.0, '__truediv__', 0)
call(-0.0, '__truediv__', 1)
call(-0.0, '__truediv__', 2 ** 64)
call(-0.0, '__truediv__', 10 ** 400)
call(-0.0, '__truediv__', FloatChild(2))
call(-0.0, '__trunc__')
call(-0.0, 'as_integer_ratio')
call(-0.0, 'conjugate')
call(-0.0, 'fromhex', None)
call(-0.0, 'fromhex', '')
call(-0.0, 'fromhex', 'a')
call(-0.0, 'fromhex', u'\xe9')
call(-0.0, 'fromhex', 'ab')
call(-0.0, 'fromhex', ' 12 ')
call(-0.0, 'fromhex', 'a\0b')
call(-0.0, 'fromhex', u'')
call(-0.0, 'fromhex', '0x1.8p1')
call(-0.0, 'hex')
attribute(-0.0, 'imag')
call(-0.0, 'is_integer')
attribute(-0.0, 'real')
call(2.5, '__eq__', maxint)
call(2.5, '__eq__', 2 ** 64)
call(2.5, '__eq__', LongChild(2))
call(2.5, '__hash__')
call(2.5, '__rpow__', -1)
call(2.5, '__rpow__', 1e308)
call(2.5, 'as_integer_ratio')
call(2.5, 'hex')
call(-1e300, '__hash__')
call(inf, '__eq__', maxint)
call(inf, '__hash__')
