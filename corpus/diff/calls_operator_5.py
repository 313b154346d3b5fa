import operator
import sys
maxint = sys.maxint
class LongChild(long): pass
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
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Int = answering('Int', New, int=2)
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
call(operator, '__mul__', OldLiar(), frozenset('a'))
call(operator, '__mul__', 10 ** 400, ('a', 'b'))
call(operator, '__mul__', u'a', 5L)
call(operator, '__ne__', 10 ** 400, NotImplemented)
call(operator, '__neg__', None)
call(operator, '__neg__', Old())
call(operator, '__not__', None)
call(operator, '__not__', 1)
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
call(operator, '__setitem__', Old(), lambda *given: given, bytearray('ab'))
call(operator, '__setitem__', {'a': 1}, 0, [3, 1, 2])
call(operator, '__setitem__', '', 0, None)
call(operator, '__setslice__', maxint, maxint, 1, bytearray('ab'))
call(operator, '__setslice__', {'a': 1}, 1, -maxint - 1, [3, 1, 2])
call(operator, '__setslice__', 'real', maxint, -maxint - 1, 'a.b')
call(operator, '__sub__', LongChild(2), TupleChild([1]))
call(operator, '__sub__', OldLiar(), {})
call(operator, '__truediv__', 255, OldLiar())
call(operator, '__truediv__', 2 ** 63, u'\U0001f600\ud800')
call(operator, '__truediv__', OldLiar(), [3, 1, 2])
call(operator, '__xor__', -2 ** 31 - 1, len)
call(operator, '__xor__', -maxint - 1, 0L)
call(operator, '__xor__', OldLiar(), 2 ** 63)
call(operator, '_compare_digest', u'', slice(None, None, -2))
call(operator, '_compare_digest', bytearray('ab'), (1,))
call(operator, '_compare_digest', 2 ** 64, '')
call(operator, '_compare_digest', 'real', '')
call(operator, '_compare_digest', '', '\xff')
call(operator, '_compare_digest', bytearray('ab'), 'a')
