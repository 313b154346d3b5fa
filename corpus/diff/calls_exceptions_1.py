import __builtin__
import sys
maxint = sys.maxint
class IntChild(int): pass
class LongChild(long): pass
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
Int = answering('Int', New, int=2)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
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
def attribute(o, name, *a):
    call(__builtin__, ('getattr', 'setattr', 'delattr')[len(a)], o, name, *a[:len(a) % 2])
    call(__builtin__, 'getattr', o, name)
call(sys.float_info, '__getitem__', 0)
call(sys.float_info, '__getitem__', 1.5)
call(sys.float_info, '__getitem__', slice(1, None))
call(sys.float_info, '__getslice__', Int(), -2 ** 31 - 1)
call(sys.float_info, '__getslice__', IntChild(2), LongChild(2))
call(sys.float_info, '__getslice__', 0, 256)
call(sys.float_info, '__getslice__', 1, LongChild(2))
call(sys.float_info, '__getslice__', -1, 2)
call(sys.float_info, '__getslice__', OldNumber(), 1)
call(sys.float_info, '__getslice__', maxint, -7)
call(sys.float_info, '__hash__')
call(sys.float_info, '__len__')
call(sys.float_info, '__mul__', 0)
call(sys.float_info, '__reduce__')
call(ArithmeticError(1), '__class__', nonsense=1)
attribute(ArithmeticError(1), '__dict__', 0, 0)
attribute(ArithmeticError(1), '__dict__', None)
attribute(ArithmeticError(1), '__dict__', {'a': 1})
call(ArithmeticError(1), '__format__', '')
call(ArithmeticError(1), '__format__', u'\xe9')
call(ArithmeticError(1), '__getitem__', -1)
call(ArithmeticError(1), '__getitem__', -maxint - 1)
call(ArithmeticError(1), '__getitem__', Index())
call(ArithmeticError(1), '__getslice__', 1, 1)
call(ArithmeticError(1), '__reduce__')
call(ArithmeticError(1), '__setstate__', None)
call(ArithmeticError(1), '__setstate__', 0)
call(ArithmeticError(1), '__setstate__', {'a': 1})
attribute(ArithmeticError(1), 'args', 0, 0)
attribute(ArithmeticError(1), 'args', None)
attribute(ArithmeticError(1), 'args', '')
attribute(ArithmeticError(1), 'message')
attribute(ArithmeticError(1), 'message', 0, 0)
attribute(ArithmeticError(1), 'message', None)
call(AssertionError(1), '__new__', KeyError)
call(BaseException(1), '__getslice__', IntChild(2), 2 ** 31)
call(BaseException(1), '__getslice__', -1, 3)
attribute(EnvironmentError(1), '__class__')
call(EnvironmentError(1), '__class__', int, NotImplemented)
call(EnvironmentError(1), '__class__', {'a': 1}, -1, ('f', 1, 2, 't'))
call(EnvironmentError(1), '__class__', -1, ('f', 1, 2, 't'), 0, Raiser())
call(EnvironmentError(1), '__class__', nonsense=1)
call(EnvironmentError(1), '__format__', '')
call(EnvironmentError(1), '__reduce__')
