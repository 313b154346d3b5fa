import array
import sys
maxint = sys.maxint
class IntChild(int): pass
class LongChild(long): pass
class FloatChild(float): pass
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
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
OldLiar = answering('OldLiar', Old, **dict.fromkeys(SPECIAL, ()))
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
call((), 'index', maxint, Index(), -maxint - 1)
call((), 'index', 3, 1, -1)
call((), 'index', -maxint - 1, -1, -1)
call((), 'index', u'\xe9', 0, 1)
call((1, 'a', 1.5, 1), '__add__', ())
call((1, 'a', 1.5, 1), '__contains__', None)
call((1, 'a', 1.5, 1), '__contains__', 0)
call((1, 'a', 1.5, 1), '__contains__', 1)
call((1, 'a', 1.5, 1), '__contains__', 3)
call((1, 'a', 1.5, 1), '__contains__', 2 ** 64)
call((1, 'a', 1.5, 1), '__contains__', 1.5)
call((1, 'a', 1.5, 1), '__contains__', '')
call((1, 'a', 1.5, 1), '__contains__', [3, 1, 2])
call((1, 'a', 1.5, 1), '__contains__', {'a': 1})
call((1, 'a', 1.5, 1), '__contains__', Raiser())
call((1, 'a', 1.5, 1), '__contains__', Old())
call((1, 'a', 1.5, 1), '__contains__', True)
call((1, 'a', 1.5, 1), '__contains__', 2)
call((1, 'a', 1.5, 1), '__contains__', 0L)
call((1, 'a', 1.5, 1), '__contains__', 5L)
call((1, 'a', 1.5, 1), '__contains__', {1, 2})
call((1, 'a', 1.5, 1), '__contains__', array.array('i', [1, 2]))
call((1, 'a', 1.5, 1), '__contains__', int)
call((1, 'a', 1.5, 1), '__contains__', len)
call((1, 'a', 1.5, 1), '__contains__', OldLiar())
call((1, 'a', 1.5, 1), '__contains__', IntChild(2))
call((1, 'a', 1.5, 1), '__contains__', LongChild(2))
call((1, 'a', 1.5, 1), '__eq__', ())
call((1, 'a', 1.5, 1), '__eq__', ('a', 'b'))
call((1, 'a', 1.5, 1), '__ge__', ('a', 'b'))
call((1, 'a', 1.5, 1), '__getitem__', slice(1, None))
call((1, 'a', 1.5, 1), '__getslice__', True, maxint)
call((1, 'a', 1.5, 1), '__getslice__', 3, OldNumber())
call((1, 'a', 1.5, 1), '__le__', ('a', 'b'))
call((1, 'a', 1.5, 1), '__mul__', 3)
call((1, 'a', 1.5, 1), '__mul__', maxint)
call((1, 'a', 1.5, 1), '__mul__', 255)
call((1, 'a', 1.5, 1), '__mul__', 5L)
call((1, 'a', 1.5, 1), 'count', None)
call((1, 'a', 1.5, 1), 'count', 1)
call((1, 'a', 1.5, 1), 'count', Raiser())
call((1, 'a', 1.5, 1), 'count', Old())
call((1, 'a', 1.5, 1), 'count', True)
call((1, 'a', 1.5, 1), 'count', IntChild(2))
call((1, 'a', 1.5, 1), 'count', LongChild(2))
call((1, 'a', 1.5, 1), 'count', FloatChild(2))
call((1, 'a', 1.5, 1), 'index', None)
call((1, 'a', 1.5, 1), 'index', 1)
call((1, 'a', 1.5, 1), 'index', 'a')
call((1, 'a', 1.5, 1), 'index', Raiser())
