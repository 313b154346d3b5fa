import __builtin__
import sys
inf = float('inf')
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
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
OldLiar = answering('OldLiar', Old, **dict.fromkeys(SPECIAL, ()))
def generator(fails=False):
    try:
        yield 1
    except KeyError:
        yield 'caught'
    yield 2 / (not fails)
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
attribute(New(), '__module__', inf)
attribute(New(), '__module__', '\xff')
attribute(New(), '__module__', u'')
attribute(New(), '__module__', (1,))
attribute(New(), '__module__', iter('ab'))
attribute(New(), '__module__', generator(True))
attribute(New(), '__module__', int)
attribute(New(), '__module__', type('C', (object,), {}))
call(New(), '__reduce__', maxint)
call(New(), '__reduce__', Raiser())
call(vars(type(New()))['__repr__'], '__call__')
call(New(), '__str__')
attribute(New(), '__weakref__')
attribute(New(), '__weakref__', 0, 0)
call(None, '__class__')
call(None, '__init__', 1, 1)
call(None, '__reduce__', 3)
call(None, '__reduce__', 2)
call(None, '__reduce_ex__', 3)
attribute(Old(), '__abs__')
attribute(Old(), '__abs__', 0, 0)
attribute(Old(), '__abs__', None)
attribute(Old(), '__call__')
attribute(Old(), '__class__')
call(Old(), '__class__')
call(Old(), '__class__', 1)
call(Old(), '__class__', nonsense=1)
attribute(Old(), '__getitem__', None)
attribute(Old(), '__getitem__', lambda *given: given)
attribute(Old(), '__getitem__', Raiser())
attribute(Old(), '__getitem__', Old())
attribute(Old(), '__getitem__', int)
attribute(Old(), '__getitem__', len)
attribute(Old(), '__getitem__', OldLiar())
attribute(Old(), '__hash__')
call(Old(), '__hash__')
attribute(Old(), '__irshift__', lambda *given: given)
attribute(Old(), '__iter__', None)
attribute(Old(), '__iter__', Raiser())
attribute(Old(), '__iter__', int)
attribute(Old(), '__iter__', KeyError)
attribute(Old(), '__iter__', len)
attribute(Old(), '__iter__', type(Old)('D', (), {}))
attribute(Old(), '__len__', Raiser())
attribute(Old(), '__len__', int)
attribute(Old(), '__module__')
attribute(Old(), '__subclasshook__', 0, 0)
attribute(Old(), 'next')
attribute(Old(), 'next', 0, 0)
call(OldNumber(), '__complex__')
call(0, '__abs__')
call(0, '__add__', None)
call(0, '__add__', 0)
call(0, '__add__', maxint)
call(0, '__add__', 256)
call(0, '__and__', None)
call(0, '__and__', 0)
call(0, '__class__', None)
call(0, '__class__', 2 ** 64)
