# py27: each
import sys
inf = float('inf')
nan = float('nan')
maxint = sys.maxint
class FloatChild(float): pass
class ListChild(list): pass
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
call(inf, 'as_integer_ratio')
call(inf, 'hex')
call(inf, 'is_integer')
call(nan, '__eq__', maxint)
call(FloatChild(3), '__format__', '>+08,.2f')
call(0j, '__abs__')
call(0j, '__add__', None)
call(0j, '__add__', 0)
call(0j, '__add__', 1)
call(0j, '__add__', 2 ** 64)
call(0j, '__add__', 1.5)
call(0j, '__add__', 10 ** 400)
call(0j, '__add__', 0j)
call(0j, '__add__', FloatChild(2))
call(0j, '__class__')
call(0j, '__class__', None)
call(0j, '__class__', 0)
call(0j, '__class__', '')
call(0j, '__class__', 'a')
call(0j, '__class__', Index())
call(0j, '__class__', Raiser())
call(0j, '__class__', Old())
call(0j, '__class__', 0j)
call(0j, '__class__', ' 12 ')
call(0j, '__class__', u'a\0')
call(0j, '__class__', OldNumber())
call(0j, '__class__', '(1+j)')
call(0j, '__class__', '.3')
call(0j, '__class__', FloatChild(2), u'\xe9')
call(0j, '__class__', u'=5', KeyError)
call(0j, '__class__', slice(None, None, -2), slice(None, None, -2))
call(0j, '__class__', [3, 1, 2], nan)
call(0j, '__class__', 0L, ListChild([1]))
call(0j, '__class__', 3, -2 ** 31 - 1)
call(0j, '__class__', 0j, 2)
call(0j, '__class__', 0, Old())
call(0j, '__class__', 2 ** 64, 0j)
call(0j, '__coerce__', None)
call(0j, '__coerce__', 0)
call(0j, '__coerce__', 0j)
call(0j, '__div__', None)
call(0j, '__div__', 0)
call(0j, '__div__', 1)
call(0j, '__div__', 10 ** 400)
call(0j, '__div__', nan)
