# py27: each
import _bisect
import _heapq
import _struct
import array
import sys
maxint = sys.maxint
class LongChild(long): pass
class TupleChild(tuple): pass
class ListChild(list): pass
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
call(_struct, 'pack', '3p', Liar())
call(_struct, 'pack', '3p', '>Q')
call(_struct, 'pack', '!d?', None, '>Q')
call(_struct, 'pack', 'cP', 'a', ())
call(_struct, 'pack', 'cP', {'a': 1}, None)
call(_struct, 'pack', 'cP', '2s', Old())
call(_struct, 'pack', '!d?', 2 ** 64, Index())
call(_struct, 'pack_into')
call(_struct, 'unpack', array.array('i', [1, 2]), 3)
call(_struct, 'unpack_from')
call(_struct, 'unpack_from', '0l', 'i')
call(_heapq, 'heapify', None)
call(_heapq, 'heapify', [3, 1, 2])
call(_heapq, 'heapify', [('a', 1), 'bc'])
call(_heapq, 'heapify', [1, 5, 2, 7])
call(_heapq, 'heapify', [1, Raiser(), 2])
call(_heapq, 'heappop', None)
call(_heapq, 'heappop', [3, 1, 2])
call(_heapq, 'heappop', [])
call(_heapq, 'heappop', ListChild([1]))
call(_heapq, 'heappop', [1, Raiser(), 2])
call(_heapq, 'heappush', ('a', 'b'), {})
call(_heapq, 'heappush', [], -0.0)
call(_heapq, 'heappush', ListChild([1]), u'')
call(_heapq, 'heappush', [1, Raiser(), 2], buffer('ab'))
call(_heapq, 'heappush', ListChild([1]), -0.0)
call(_heapq, 'heappushpop', [('a', 1), 'bc'], maxint)
call(_heapq, 'heappushpop', 1e308, Raiser())
call(_heapq, 'heappushpop', [3, 1, 2], '\xff')
call(_heapq, 'heappushpop', [], {1, 2})
call(_heapq, 'heapreplace', memoryview('ab'), 0j)
call(_heapq, 'heapreplace', [], 2)
call(_heapq, 'nlargest', 2 ** 31, TupleChild([1]))
call(_heapq, 'nlargest', -2 ** 31 - 1, '')
call(_heapq, 'nlargest', 2, -0.0)
call(_heapq, 'nlargest', 5L, [1, 5, 2, 7])
call(_heapq, 'nlargest', True, [1, Raiser(), 2])
call(_heapq, 'nlargest', LongChild(2), ' 12 ')
call(_heapq, 'nlargest', OldNumber(), [1, Raiser(), 2])
call(_heapq, 'nsmallest', maxint, TupleChild([1]))
call(_bisect, 'bisect', {'a': 1}, frozenset('a'))
call(_bisect, 'bisect', [], 3)
call(_bisect, 'bisect', Ellipsis, OldNumber())
call(_bisect, 'bisect', [1, 1, 3, 5], -7)
call(_bisect, 'bisect', frozenset('a'), Index())
