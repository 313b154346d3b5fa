import array
import sys
maxint = sys.maxint
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
def answering(name, base, **answers):
    def method(answer):
        def give(self, *arguments):
            if isinstance(answer, Exception):
                raise answer
            return answer
        return give
    methods = dict(('__%s__' % key, method(answer)) for key, answer in answers.items())
    return type(base)(name, (base,), methods)
@named
class New(object):
    pass
@named
class Old:
    pass
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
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
call(7, '__rmul__', -maxint - 1)
call(7, '__rpow__', 1)
call(7, '__rpow__', -1)
call(7, '__rpow__', -maxint - 1)
call(7, '__rpow__', -2 ** 31 - 1)
call(7, '__rpow__', -2 ** 31 - 1, 0)
call(7, '__rpow__', 2, 255)
call(7, '__rrshift__', maxint)
call(7, '__rsub__', -maxint - 1)
call(7, '__rtruediv__', maxint)
call(7, '__rtruediv__', -maxint - 1)
call(7, '__truediv__', maxint)
call(7, '__truediv__', -maxint - 1)
call(7, '__truediv__', 255)
call(7, '__truediv__', 2 ** 31)
call(7, '__truediv__', -2 ** 31 - 1)
call(7, 'bit_length')
call(-maxint - 1, '__abs__')
call(-maxint - 1, '__add__', -1)
call(-maxint - 1, '__add__', -maxint - 1)
call(-maxint - 1, '__and__', -1)
call(-maxint - 1, '__div__', -1)
call(-maxint - 1, '__divmod__', -1)
call(-maxint - 1, '__format__', '>+08,.2f')
call(-maxint - 1, '__format__', '*^#7x')
call(-maxint - 1, '__format__', 'c')
call(-maxint - 1, '__lshift__', 1)
call(-maxint - 1, '__lshift__', 2)
call(-maxint - 1, '__mod__', -1)
call(-maxint - 1, '__mul__', -1)
call(-maxint - 1, '__neg__')
call(-maxint - 1, '__oct__')
call(-maxint - 1, '__pow__', 3)
call(-maxint - 1, '__radd__', -1)
call(-maxint - 1, '__rlshift__', 1)
call(-maxint - 1, '__rlshift__', -1)
call(-maxint - 1, '__rmul__', -1)
call(-maxint - 1, '__rpow__', 1)
call(-maxint - 1, '__rpow__', -1)
call(-maxint - 1, '__rsub__', 1)
call(-maxint - 1, '__rtruediv__', 256)
call(-maxint - 1, '__rtruediv__', 2 ** 31)
call(-maxint - 1, '__sub__', 1)
call(-maxint - 1, '__truediv__', 1)
call(-maxint - 1, '__truediv__', -1)
call(-maxint - 1, '__truediv__', 255)
call(-maxint - 1, '__truediv__', 256)
call(-maxint - 1, '__truediv__', 16)
call(True, '__abs__')
call(True, '__add__', maxint)
call(True, '__and__', None)
call(True, '__and__', True)
call(True, '__class__')
call(True, '__class__', None)
call(True, '__class__', 0)
call(True, '__class__', 1)
call(True, '__class__', -1)
call(True, '__class__', 2 ** 64)
call(True, '__class__', 1.5)
call(True, '__class__', ())
call(True, '__class__', lambda *given: given)
call(True, '__class__', Index())
call(True, '__class__', Raiser())
call(True, '__class__', Old())
call(True, '__class__', 0L)
call(True, '__class__', 5L)
call(True, '__class__', 0j)
call(True, '__class__', 1.5 - 2j)
call(True, '__class__', {1, 2})
call(True, '__class__', xrange(3))
call(True, '__class__', buffer('ab'))
call(True, '__class__', array.array('i', [1, 2]))
