# py27: each
inf = float('inf')
nan = float('nan')
class LongChild(long): pass
class StrChild(str): pass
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
Int = answering('Int', New, int=2)
Float = answering('Float', New, float=2.5)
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
call(0, '__and__', None)
call(0, '__and__', 0)
call(0, '__class__', None)
call(0, '__class__', 2 ** 64)
call(0, '__class__', 1.5)
call(0, '__class__', '')
call(0, '__class__', 'a')
call(0, '__class__', u'\xe9')
call(0, '__class__', Raiser())
call(0, '__class__', bytearray('ab'))
call(0, '__class__', True)
call(0, '__class__', 0L)
call(0, '__class__', 1e308)
call(0, '__class__', inf)
call(0, '__class__', nan)
call(0, '__class__', ' 12 ')
call(0, '__class__', u'a\0')
call(0, '__class__', u'\U0001f600\ud800')
call(0, '__class__', buffer('ab'))
call(0, '__class__', int)
call(0, '__class__', type(Old)('D', (), {}))
call(0, '__class__', Liar())
call(0, '__class__', LongChild(2))
call(0, '__class__', StrChild('a'))
call(0, '__class__', '0x1f')
call(0, '__class__', [3, 1, 2], 5L)
call(0, '__class__', 'ab', Int())
call(0, '__class__', Float(), 0L)
call(0, '__class__', 'c', -1)
call(0, '__class__', 1, 1, 1)
call(0, '__class__', nonsense=1)
call(0, '__class__', None, x=None)
call(0, '__class__', 'a', base='a')
call(0, '__class__', x=None)
call(0, '__cmp__', None)
call(0, '__cmp__', 0)
call(0, '__coerce__', None)
call(0, '__coerce__', 0)
call(0, '__div__', None)
call(0, '__div__', 1)
call(0, '__divmod__', None)
call(0, '__divmod__', 0)
call(0, '__divmod__', 1)
call(0, '__float__')
call(0, '__format__', None)
