# py27: each
import itertools
import operator
import sys
inf = float('inf')
maxint = sys.maxint
class LongChild(long): pass
class FloatChild(float): pass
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
class Sequence(New):
    def __len__(self):
        return 2
    def __getitem__(self, index):
        return (1, 2)[index]
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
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
call(operator, '__setitem__', Old(), lambda *given: given, bytearray('ab'))
call(operator, '__setitem__', {'a': 1}, 0, [3, 1, 2])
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
call(operator, 'countOf', Sequence(), type('C', (object,), {}))
call(operator, 'countOf', True, [('a', 1), 'bc'])
call(operator, 'getitem', Mapping(), {1, 2})
call(operator, 'getslice', bytearray('ab'), 0, 0)
call(operator, 'iconcat', OldLiar(), {'a': 1})
call(operator, 'imod', OldLiar(), 'ab')
call(operator, 'indexOf', FloatChild(2), ())
call(operator, 'indexOf', u'', len)
call(operator, 'indexOf', memoryview('ab'), u'a')
call(operator, 'irepeat', Sequence(), -1)
call(operator, 'isCallable', None)
call(operator, 'isMappingType', None)
call(operator, 'isNumberType', None)
call(operator, 'isSequenceType', None)
call(operator, 'is_', [3, 1, 2], 0.0)
call(operator, 'is_not', FloatChild(2), 0)
call(operator, 'lshift', OldLiar(), 5e-324)
call(operator, 'sequenceIncludes', frozenset('a'), -inf)
call(operator, 'sequenceIncludes', OldNumber(), [])
call(operator, 'truth', None)
call(operator, 'truth', Raiser())
call(itertools, 'combinations', 5L, 0)
