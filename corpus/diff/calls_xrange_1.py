import __builtin__
import sys
inf = float('inf')
maxint = sys.maxint
class IntChild(int): pass
class TupleChild(tuple): pass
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
def function(*arguments):
    return arguments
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
call(slice(1.5, Index()), '__cmp__', slice(1, None))
call(slice(1.5, Index()), 'indices', 0)
attribute(xrange(0), '__class__')
call(xrange(0), '__class__')
call(xrange(0), '__class__', None)
call(xrange(0), '__class__', 1)
call(xrange(0), '__class__', -1)
call(xrange(0), '__class__', 0L)
call(xrange(0), '__class__', TupleChild([1]), Index())
call(xrange(0), '__class__', 256, inf)
call(xrange(0), '__class__', 256, True)
call(xrange(0), '__class__', OldNumber(), 255)
call(xrange(0), '__class__', -maxint - 1, maxint)
call(xrange(0), '__class__', -1, IntChild(2))
call(xrange(0), '__class__', maxint, 3, maxint)
call(xrange(0), '__class__', -1, maxint, maxint)
call(xrange(0), '__getitem__', None)
call(xrange(0), '__getitem__', 0)
call(xrange(0), '__getitem__', 1)
call(xrange(0), '__getitem__', -1)
call(xrange(0), '__reduce__')
call(xrange(0), '__reversed__')
attribute(xrange(9, 0, -2), '__class__')
call(xrange(9, 0, -2), '__class__', 1, 1)
call(xrange(9, 0, -2), '__getitem__', -1)
call(xrange(9, 0, -2), '__reduce__')
call(xrange(-maxint, maxint, maxint), '__reduce__', None, lambda *given: given, bytearray('ab'))
call(xrange(-maxint, maxint, maxint), '__reduce__', [3, 1, 2], 1.5, None, Raiser(), 2 ** 64)
attribute(iter([1, 2]), '__class__')
call(iter([1, 2]), 'next')
attribute(iter((1, 2)), '__class__')
attribute(iter({1: 2}), '__class__')
attribute({1: 2}.itervalues(), '__class__')
attribute({1: 2}.iteritems(), '__class__')
attribute(iter({1}), '__class__')
attribute(iter(bytearray('ab')), '__class__')
attribute(iter(function, ()), '__class__')
call(iter(function, ()), 'next')
attribute(reversed([1, 2]), '__class__')
attribute(reversed('ab'), '__class__')
call(reversed('ab'), '__class__', None)
call(reversed('ab'), '__class__', '')
call(reversed('ab'), '__class__', 'a')
call(reversed('ab'), '__class__', memoryview('ab'))
attribute(enumerate('ab', maxint), '__class__')
call(enumerate('ab', maxint), '__class__', None)
call(enumerate('ab', maxint), '__class__', 'a')
call(enumerate('ab', maxint), '__class__', u'a', memoryview('ab'))
