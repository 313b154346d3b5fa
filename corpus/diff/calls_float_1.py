import sys
nan = float('nan')
maxint = sys.maxint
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
call(-0.0, '__add__', FloatChild(2))
call(-0.0, '__class__')
call(-0.0, '__class__', None)
call(-0.0, '__class__', -1)
call(-0.0, '__class__', 1.5)
call(-0.0, '__class__', '')
call(-0.0, '__class__', 'a')
call(-0.0, '__class__', u'\xe9')
call(-0.0, '__class__', Raiser())
call(-0.0, '__class__', bytearray('ab'))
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
call(-0.0, '__class__', '*^#7x')
call(-0.0, '__class__', '.3')
call(-0.0, '__coerce__', None)
call(-0.0, '__coerce__', 0)
call(-0.0, '__coerce__', 2 ** 64)
call(-0.0, '__coerce__', 1.5)
call(-0.0, '__coerce__', 10 ** 400)
call(-0.0, '__coerce__', FloatChild(2))
call(-0.0, '__div__', None)
call(-0.0, '__div__', 0)
call(-0.0, '__div__', 1)
call(-0.0, '__div__', 2 ** 64)
call(-0.0, '__div__', 1.5)
call(-0.0, '__div__', 10 ** 400)
call(-0.0, '__div__', FloatChild(2))
call(-0.0, '__divmod__', None)
call(-0.0, '__divmod__', 0)
call(-0.0, '__divmod__', 1)
call(-0.0, '__divmod__', 2 ** 64)
call(-0.0, '__divmod__', 1.5)
call(-0.0, '__divmod__', 10 ** 400)
call(-0.0, '__divmod__', nan)
call(-0.0, '__divmod__', FloatChild(2))
call(-0.0, '__eq__', None)
call(-0.0, '__eq__', 0)
call(-0.0, '__eq__', 1)
call(-0.0, '__eq__', -1)
call(-0.0, '__eq__', maxint)
call(-0.0, '__eq__', -maxint - 1)
call(-0.0, '__eq__', 2 ** 64)
call(-0.0, '__eq__', 1.5)
call(-0.0, '__eq__', 0L)
call(-0.0, '__eq__', 5L)
call(-0.0, '__eq__', -10 ** 30)
call(-0.0, '__eq__', nan)
call(-0.0, '__eq__', FloatChild(2))
call(-0.0, '__floordiv__', None)
call(-0.0, '__floordiv__', 0)
call(-0.0, '__floordiv__', 2 ** 64)
call(-0.0, '__floordiv__', 1.5)
call(-0.0, '__floordiv__', 10 ** 400)
call(-0.0, '__floordiv__', FloatChild(2))
call(-0.0, '__format__', '')
call(-0.0, '__format__', 'a')
call(-0.0, '__format__', '>+08,.2f')
call(-0.0, '__format__', u'=5')
call(-0.0, '__format__', '.3')
call(-0.0, '__format__', 'n')
call(-0.0, '__getformat__', None)
call(-0.0, '__getformat__', '')
call(-0.0, '__getformat__', '\xff')
call(-0.0, '__getformat__', 'double')
call(-0.0, '__getnewargs__')
call(-0.0, '__gt__', nan)
call(-0.0, '__hash__')
call(-0.0, '__le__', 1)
call(-0.0, '__mod__', None)
