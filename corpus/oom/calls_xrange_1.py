# py27: each
import __builtin__
import sys
inf = float('inf')
maxint = sys.maxint
class SetChild(set): pass
class FrozensetChild(frozenset): pass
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
Index = answering('Index', New, index=2)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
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
call(SetChild([1]), '__sub__', None)
call(SetChild([1]), '__xor__', None)
call(SetChild([1]), 'copy')
call(SetChild([1]), 'pop')
call(SetChild([1]), 'symmetric_difference', '')
attribute(frozenset(), '__and__')
call(frozenset(), '__and__')
call(frozenset(), '__class__', None)
call(frozenset(), '__class__', frozenset('a'))
call(frozenset(), '__class__', 1, 1)
call(frozenset(), 'copy')
call(frozenset([1, 'a', 3]), 'difference', frozenset('a'), [3, 1, 2])
attribute(FrozensetChild([1]), '__and__')
call(FrozensetChild([1]), '__and__', None)
call(FrozensetChild([1]), '__or__', None)
call(FrozensetChild([1]), '__sub__', None)
call(FrozensetChild([1]), '__xor__', None)
call(FrozensetChild([1]), 'copy')
call(FrozensetChild([1]), 'symmetric_difference', '')
attribute(slice(None), '__class__')
call(slice(None), '__cmp__', slice(1, None))
call(slice(None), '__cmp__', slice(None, None, -2))
call(slice(None), '__hash__')
call(slice(None), '__reduce__')
call(slice(None), 'indices', None)
call(slice(None), 'indices', 0)
attribute(slice(None), 'start')
call(slice(-9, 2 ** 64, -1), 'indices', 0)
call(slice(1, 2, 0), 'indices', 0)
call(slice(1.5, Index()), 'indices', 0)
attribute(xrange(0), '__class__')
call(xrange(0), '__class__')
call(xrange(0), '__class__', None)
call(xrange(0), '__class__', 0L)
call(xrange(0), '__class__', 256, inf)
call(xrange(0), '__class__', 256, True)
call(xrange(0), '__class__', OldNumber(), 255)
call(xrange(0), '__class__', -maxint - 1, maxint)
call(xrange(0), '__class__', maxint, 3, maxint)
call(xrange(0), '__class__', -1, maxint, maxint)
call(xrange(0), '__getitem__', None)
call(xrange(0), '__getitem__', 0)
call(xrange(0), '__getitem__', -1)
call(xrange(0), '__reduce__')
call(xrange(0), '__reversed__')
