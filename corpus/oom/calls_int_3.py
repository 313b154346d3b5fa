# py27: each
import __builtin__
import array
import sys
maxint = sys.maxint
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
call(0, '__rand__', None)
call(0, '__rdiv__', None)
call(0, '__rdivmod__', None)
call(0, '__rlshift__', None)
call(0, '__rmod__', None)
call(0, '__rmul__', None)
call(0, '__ror__', None)
call(0, '__rpow__', None)
call(0, '__rpow__', array.array('i', [1, 2]), lambda *given: given)
call(0, '__rrshift__', None)
call(0, '__rrshift__', 0)
call(0, '__rshift__', None)
call(0, '__rshift__', 1)
call(0, '__rshift__', -1)
call(0, '__rsub__', None)
call(0, '__rsub__', 0)
call(0, '__rsub__', maxint)
call(0, '__rtruediv__', None)
call(0, '__rtruediv__', 0)
call(0, '__rxor__', None)
call(0, '__rxor__', 0)
call(0, '__rxor__', maxint)
call(0, '__sub__', None)
call(0, '__sub__', -maxint - 1)
call(0, '__truediv__', None)
call(0, '__truediv__', 1)
call(0, '__truediv__', maxint)
call(0, '__trunc__')
call(0, '__xor__', None)
call(0, 'bit_length')
attribute(0, 'denominator')
attribute(0, 'numerator')
call(7, '__add__', maxint)
call(7, '__div__', -1)
call(7, '__divmod__', -1)
call(7, '__format__', '>+08,.2f')
call(7, '__format__', '%')
call(7, '__invert__')
call(7, '__lshift__', 1)
call(7, '__lshift__', 255)
call(7, '__lshift__', 256)
call(7, '__lshift__', 16)
call(7, '__mod__', -maxint - 1)
call(7, '__mul__', -1)
call(7, '__mul__', maxint)
