import array
import itertools
import operator
import sys
inf = float('inf')
maxint = sys.maxint
class IntChild(int): pass
class LongChild(long): pass
class FloatChild(float): pass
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
call(operator, 'countOf', Sequence(), type('C', (object,), {}))
call(operator, 'countOf', True, [('a', 1), 'bc'])
call(operator, 'countOf', [3, 1, 2], 3)
call(operator, 'eq', memoryview('ab'), buffer('ab'))
call(operator, 'getitem', Mapping(), {1, 2})
call(operator, 'getslice', 'a', 0, -maxint - 1)
call(operator, 'getslice', bytearray('ab'), 0, 0)
call(operator, 'getslice', [3, 1, 2], maxint, -1)
call(operator, 'iconcat', OldLiar(), {'a': 1})
call(operator, 'imod', OldLiar(), 'ab')
call(operator, 'imul', u'a', 0)
call(operator, 'imul', 3, StrChild('a'))
call(operator, 'imul', array.array('i', [1, 2]), 0L)
call(operator, 'indexOf', FloatChild(2), ())
call(operator, 'indexOf', u'', len)
call(operator, 'indexOf', memoryview('ab'), u'a')
call(operator, 'indexOf', array.array('i', [1, 2]), IntChild(2))
call(operator, 'indexOf', Sequence(), Raiser())
call(operator, 'irepeat', Sequence(), -1)
call(operator, 'isCallable', None)
call(operator, 'isMappingType', None)
call(operator, 'isNumberType', None)
call(operator, 'isSequenceType', None)
call(operator, 'is_', [3, 1, 2], 0.0)
call(operator, 'is_not', FloatChild(2), 0)
call(operator, 'isub', LongChild(2), 1)
call(operator, 'itruediv', LongChild(2), 1e308)
call(operator, 'lshift', OldLiar(), 5e-324)
call(operator, 'sequenceIncludes', frozenset('a'), -inf)
call(operator, 'sequenceIncludes', OldNumber(), [])
call(operator, 'sequenceIncludes', Sequence(), LongChild(2))
call(operator, 'sub', 256, -1)
call(operator, 'truth', None)
call(operator, 'truth', 1)
call(operator, 'truth', Raiser())
call(itertools, 'combinations', 5L, 0)
call(itertools, 'combinations', '\xff', -maxint - 1)
call(itertools, 'combinations', KeyError(1), 2)
call(itertools, 'combinations', [('a', 1), 'bc'], 0)
call(itertools, 'combinations_with_replacement', 1.5, 2)
call(itertools, 'combinations_with_replacement', 'a\0b', 5L)
