# py27: each
import __builtin__
import sys
maxint = sys.maxint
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
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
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
def attribute(o, name, *a):
    call(__builtin__, ('getattr', 'setattr', 'delattr')[len(a)], o, name, *a[:len(a) % 2])
    call(__builtin__, 'getattr', o, name)
attribute(memoryview('abc'), 'shape')
attribute(memoryview('abc'), 'strides')
attribute(memoryview('abc'), 'suboffsets')
call(memoryview('abc'), 'tolist')
call(memoryview(bytearray('abc')), '__delitem__', None)
call(memoryview(bytearray('abc')), '__setitem__', OldLiar(), bytearray('ab'))
call(memoryview(bytearray('abc')), '__setitem__', Index(), New())
call(memoryview(bytearray('abc')), '__setitem__', OldNumber(), 'a')
call((), '__add__', None)
call((), '__add__', ())
call((), '__class__')
call((), '__class__', None)
call((), '__class__', ())
call((), '__class__', Mapping())
call((), '__contains__', None)
call((), '__eq__', None)
call((), '__eq__', ())
call((), '__ge__', ())
call((), '__getitem__', None)
call((), '__getitem__', -1)
call((), '__getitem__', 2 ** 64)
call((), '__getitem__', slice(1, None))
call((), '__getitem__', slice(None, None, -2))
call((), '__getnewargs__')
call((), '__hash__')
call((), '__mul__', 0)
call((), '__mul__', 1)
call((), 'count', None)
call((), 'index', None)
call((), 'index', -10 ** 30, Index())
call((), 'index', LongChild(2), New())
call((), 'index', 5L, ('a', 'b'))
call((), 'index', 256, -7)
call((), 'index', 1.5 - 2j, 2 ** 63)
call((), 'index', maxint, Index(), -maxint - 1)
call((1, 'a', 1.5, 1), '__add__', ())
call((1, 'a', 1.5, 1), '__contains__', None)
call((1, 'a', 1.5, 1), '__contains__', 0)
call((1, 'a', 1.5, 1), '__contains__', 1)
call((1, 'a', 1.5, 1), '__contains__', 2 ** 64)
call((1, 'a', 1.5, 1), '__contains__', 1.5)
call((1, 'a', 1.5, 1), '__contains__', '')
call((1, 'a', 1.5, 1), '__contains__', [3, 1, 2])
call((1, 'a', 1.5, 1), '__contains__', {'a': 1})
call((1, 'a', 1.5, 1), '__contains__', Raiser())
