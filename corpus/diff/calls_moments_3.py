import __builtin__
import _weakref
import datetime
import sys
inf = float('inf')
maxint = sys.maxint
class FloatChild(float): pass
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
@named
class New(object):
    pass
@named
class Old:
    pass
def function(*arguments):
    return arguments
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
call(datetime.timedelta(-1, 2, 3), '__class__', -10 ** 30)
call(datetime.timedelta(-1, 2, 3), '__class__', inf)
call(datetime.timedelta(-1, 2, 3), '__class__', FloatChild(2))
call(datetime.timedelta(-1, 2, 3), '__class__', -10 ** 30, 1e308)
call(datetime.timedelta(-1, 2, 3), '__class__', 5L, -10 ** 30)
call(datetime.timedelta(-1, 2, 3), '__class__', 31, True)
call(datetime.timedelta(-1, 2, 3), '__div__', None)
call(datetime.timedelta(-1, 2, 3), '__div__', 0)
call(datetime.timedelta(-1, 2, 3), '__div__', 1)
call(datetime.timedelta(-1, 2, 3), '__div__', maxint)
call(datetime.timedelta(-1, 2, 3), '__div__', -maxint - 1)
call(datetime.timedelta(-1, 2, 3), '__div__', 2 ** 64)
call(datetime.timedelta(-1, 2, 3), '__eq__', None)
call(datetime.timedelta(-1, 2, 3), '__eq__', datetime.timedelta(-1, 2, 3))
call(datetime.timedelta(-1, 2, 3), '__eq__', datetime.timedelta.max)
call(datetime.timedelta(-1, 2, 3), '__format__', '')
call(datetime.timedelta(-1, 2, 3), '__ge__', None)
call(datetime.timedelta(-1, 2, 3), '__le__', datetime.timedelta.max)
call(datetime.timedelta(-1, 2, 3), '__mul__', None)
call(datetime.timedelta(-1, 2, 3), '__mul__', 0)
call(datetime.timedelta(-1, 2, 3), '__mul__', 2 ** 64)
call(datetime.timedelta(-1, 2, 3), '__mul__', 2 ** 31)
call(datetime.timedelta(-1, 2, 3), '__mul__', -10 ** 30)
call(datetime.timedelta(-1, 2, 3), '__ne__', None)
call(datetime.timedelta(-1, 2, 3), '__neg__')
call(datetime.timedelta(-1, 2, 3), '__nonzero__')
call(datetime.timedelta(-1, 2, 3), '__pos__')
call(datetime.timedelta(-1, 2, 3), '__radd__', None)
call(datetime.timedelta(-1, 2, 3), '__rdiv__', None)
call(datetime.timedelta(-1, 2, 3), '__reduce__')
call(datetime.timedelta(-1, 2, 3), '__rmul__', None)
call(datetime.timedelta(-1, 2, 3), '__rsub__', None)
call(datetime.timedelta(-1, 2, 3), '__rsub__', datetime.timedelta(-1, 2, 3))
call(datetime.timedelta(-1, 2, 3), '__sub__', None)
call(datetime.timedelta(-1, 2, 3), 'total_seconds')
call(datetime.timedelta.max, '__div__', 0)
call(datetime.timedelta.max, '__eq__', datetime.timedelta(-1, 2, 3))
call(datetime.timedelta.max, 'total_seconds')
call(datetime.tzinfo(), '__reduce__')
call(datetime.tzinfo(), 'dst', None)
call(datetime.tzinfo(), 'fromutc', None)
call(datetime.tzinfo(), 'fromutc', datetime.datetime(1, 1, 1))
call(datetime.tzinfo(), 'tzname', None)
call(datetime.tzinfo(), 'utcoffset', None)
attribute(_weakref.ref(function), '__call__')
call(_weakref.ref(function), '__call__')
call(_weakref.ref(function), '__call__', 1)
call(_weakref.ref(function), '__class__', None)
call(_weakref.ref(function), '__class__', type(Old)('D', (), {}), [3, 1, 2])
call(_weakref.ref(function), '__eq__', None)
call(_weakref.ref(function), '__ge__', None)
attribute(_weakref.ref(New()), '__call__')
call(_weakref.ref(New()), '__hash__')
