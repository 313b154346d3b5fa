# py27: each
import __builtin__
class IntChild(int): pass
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
class Sequence(New):
    def __len__(self):
        return 2
    def __getitem__(self, index):
        return (1, 2)[index]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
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
call(True, '__class__', Sequence())
call(True, '__getnewargs__')
call(True, '__or__', None)
call(True, '__or__', True)
call(True, '__rand__', None)
call(True, '__ror__', None)
call(True, '__rxor__', None)
call(True, '__rxor__', True)
call(True, '__trunc__')
call(True, '__xor__', None)
attribute(True, 'numerator')
call(IntChild(3), '__add__', None)
call(IntChild(3), '__class__', 2 ** 64)
call(IntChild(3), '__class__', 'a\0b', 5L)
call(IntChild(3), '__class__', u'\U0001f600\ud800', 0L)
call(IntChild(3), '__class__', u'a', 0L)
call(IntChild(3), '__class__', base=1)
call(IntChild(3), '__radd__', None)
call(0L, '__abs__')
call(0L, '__add__', None)
call(0L, '__add__', 0)
call(0L, '__add__', -1)
call(0L, '__add__', 2 ** 64)
call(0L, '__and__', None)
call(0L, '__and__', 0)
call(0L, '__and__', 2 ** 64)
call(0L, '__class__')
call(0L, '__class__', None)
call(0L, '__class__', 1.5)
call(0L, '__class__', '')
call(0L, '__class__', 'a')
call(0L, '__class__', Raiser())
call(0L, '__class__', Old())
call(0L, '__class__', 0.0)
call(0L, '__class__', 0j)
call(0L, '__class__', ' 12 ')
call(0L, '__class__', OldNumber())
call(0L, '__class__', Liar())
call(0L, '__class__', '017L')
call(0L, '__class__', 'c', 255)
call(0L, '__cmp__', 2 ** 64)
call(0L, '__cmp__', 0L)
call(0L, '__cmp__', -10 ** 30)
call(0L, '__coerce__', None)
call(0L, '__coerce__', 0)
