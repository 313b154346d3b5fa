# py27: each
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
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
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
call('', '__class__', KeyError(1))
call('', '__class__', len)
call('', '__class__', type(Old)('D', (), {}))
call('', '__class__', Liar())
call('', '__class__', OldLiar())
call('', '__contains__', None)
call('', '__contains__', '')
call('', '__contains__', 'a')
call('', '__contains__', u'\xe9')
call('', '__eq__', None)
call('', '__eq__', '')
call('', '__eq__', 'a')
call('', '__format__', None)
call('', '__format__', u'\xe9')
call('', '__format__', ' ')
call('', '__ge__', '')
call('', '__getattribute__', 'ab' * 128)
call('', '__getitem__', None)
call('', '__getitem__', 0)
call('', '__getitem__', -1)
call('', '__getitem__', 2 ** 64)
call('', '__getitem__', 1.5)
call('', '__getitem__', Index())
call('', '__getitem__', Raiser())
call('', '__getitem__', Old())
call('', '__getitem__', slice(1, None))
call('', '__getitem__', slice(None, None, -2))
call('', '__getitem__', OldNumber())
call('', '__getitem__', Liar())
call('', '__getnewargs__')
call('', '__getslice__')
call('', '__getslice__', buffer('ab'), None)
call('', '__getslice__', 0L, '\xff')
call('', '__getslice__', -7, 2 ** 31)
call('', '__len__')
call('', '__mod__', None)
call('', '__mod__', '')
call('', '__mod__', ())
call('', '__mod__', [3, 1, 2])
call('', '__mul__', None)
call('', '__mul__', 0)
call('', '__mul__', 1)
call('', '__mul__', 1.5)
call('', '__rmod__', None)
call('', '__rmod__', 'a')
