# py27: each
import array
import operator
import sys
maxint = sys.maxint
class FloatChild(float): pass
class UnicodeChild(unicode): pass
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
Int = answering('Int', New, int=2)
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
call(operator, '__isub__', Old(), OldLiar())
call(operator, '__isub__', OldLiar(), u'')
call(operator, '__itruediv__', 2 ** 64, 0)
call(operator, '__itruediv__', (1,), New())
call(operator, '__itruediv__', Old(), lambda *given: given)
call(operator, '__itruediv__', OldLiar(), type(Old)('D', (), {}))
call(operator, '__ixor__', -maxint - 1, ('a', 'b'))
call(operator, '__ixor__', None, lambda *given: given)
call(operator, '__ixor__', FloatChild(2), OldNumber())
call(operator, '__ixor__', 0, 5L)
call(operator, '__ixor__', Old(), 2 ** 64)
call(operator, '__ixor__', Old(), OldLiar())
call(operator, '__ixor__', OldLiar(), 2 ** 31)
call(operator, '__le__', maxint, Raiser())
call(operator, '__le__', array.array('i', [1, 2]), array.array('i', [1, 2]))
call(operator, '__le__', Raiser(), Raiser())
call(operator, '__lshift__', -1, OldNumber())
call(operator, '__lt__', 256, Ellipsis)
call(operator, '__mod__', '\xff', {})
call(operator, '__mod__', memoryview('ab'), Index())
call(operator, '__mod__', OldLiar(), [])
call(operator, '__mul__', UnicodeChild('a'), None)
call(operator, '__mul__', OldLiar(), frozenset('a'))
call(operator, '__mul__', 10 ** 400, ('a', 'b'))
call(operator, '__ne__', 10 ** 400, NotImplemented)
call(operator, '__neg__', None)
call(operator, '__neg__', Old())
call(operator, '__not__', None)
call(operator, '__not__', Raiser())
call(operator, '__or__', slice(1, None), 256)
call(operator, '__or__', Raiser(), KeyError(1))
call(operator, '__or__', OldLiar(), [('a', 1), 'bc'])
call(operator, '__pos__', None)
call(operator, '__pos__', 0)
call(operator, '__pos__', Old())
call(operator, '__pow__', Mapping(), '\xff')
call(operator, '__repeat__', Old(), 0)
call(operator, '__repeat__', NotImplemented, 1)
call(operator, '__repeat__', Mapping(), 255)
call(operator, '__repeat__', {}, Int())
call(operator, '__rshift__', KeyError(1), 'real')
call(operator, '__rshift__', 10 ** 400, 10 ** 400)
call(operator, '__rshift__', OldLiar(), New())
call(operator, '__setitem__', 'real', None, -1)
