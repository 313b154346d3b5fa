# py27: each
import __builtin__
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
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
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
call(2 ** 64, '__cmp__', 2 ** 64)
call(2 ** 64, '__format__', 'c')
call(2 ** 64, '__hash__')
call(2 ** 64, '__mul__', 2 ** 64)
call(2 ** 64, '__pow__', 1)
call(2 ** 64, '__rpow__', IntChild(2), 256)
call(2 ** 64, '__rpow__', 255, -10 ** 30)
call(LongChild(3), '__class__')
call(LongChild(3), '__class__', '017L', LongChild(2))
call(LongChild(3), '__delattr__', '')
attribute(LongChild(3), '__dict__')
attribute(LongChild(3), '__dict__', 0, 0)
call(LongChild(3), '__rrshift__', 1)
call(-0.0, '__abs__')
call(-0.0, '__add__', None)
call(-0.0, '__add__', 0)
call(-0.0, '__add__', 2 ** 64)
call(-0.0, '__add__', 1.5)
call(-0.0, '__add__', 10 ** 400)
call(-0.0, '__add__', FloatChild(2))
call(-0.0, '__class__')
call(-0.0, '__class__', None)
call(-0.0, '__class__', 1.5)
call(-0.0, '__class__', '')
call(-0.0, '__class__', 'a')
call(-0.0, '__class__', Raiser())
call(-0.0, '__class__', Old())
call(-0.0, '__class__', 10 ** 400)
call(-0.0, '__class__', 0j)
call(-0.0, '__class__', ' 12 ')
call(-0.0, '__class__', 'a\0b')
call(-0.0, '__class__', u'a\0')
call(-0.0, '__class__', Liar())
call(-0.0, '__class__', FloatChild(2))
call(-0.0, '__class__', '0x1.8p1')
call(-0.0, '__class__', '1e5')
call(-0.0, '__class__', '.3')
call(-0.0, '__coerce__', None)
call(-0.0, '__coerce__', 0)
call(-0.0, '__coerce__', 2 ** 64)
call(-0.0, '__coerce__', 1.5)
call(-0.0, '__coerce__', 10 ** 400)
call(-0.0, '__coerce__', FloatChild(2))
call(-0.0, '__div__', None)
call(-0.0, '__div__', 0)
