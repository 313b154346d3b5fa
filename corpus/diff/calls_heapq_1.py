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
Int = answering('Int', New, int=2)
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
call(_struct, 'calcsize', '')
call(_struct, 'error')
call(_struct, 'pack')
call(_struct, 'pack', None)
call(_struct, 'pack', '')
call(_struct, 'pack', '0l')
call(_struct, 'pack', 'f', 'f')
call(_struct, 'pack', '>Q', u'a')
call(_struct, 'pack', '3p', Liar())
call(_struct, 'pack', '3p', '>Q')
call(_struct, 'pack', '!d?', None, '>Q')
call(_struct, 'pack', 'cP', 'a', ())
call(_struct, 'pack', 'cP', {'a': 1}, None)
call(_struct, 'pack', 'cP', '2s', Old())
call(_struct, 'pack', '!d?', 2 ** 64, Index())
call(_struct, 'pack_into')
call(_struct, 'pack_into', 'f', 2 ** 64)
call(_struct, 'unpack', array.array('i', [1, 2]), 3)
call(_struct, 'unpack_from')
call(_struct, 'unpack_from', '0l', 'i')
call(_struct, 'unpack_from', '', '>Q', 1)
call(_heapq, 'heapify', None)
call(_heapq, 'heapify', [3, 1, 2])
call(_heapq, 'heapify', [])
call(_heapq, 'heapify', [('a', 1), 'bc'])
call(_heapq, 'heapify', ListChild([1]))
call(_heapq, 'heapify', [1, 5, 2, 7])
call(_heapq, 'heapify', [1, Raiser(), 2])
call(_heapq, 'heappop', None)
call(_heapq, 'heappop', [3, 1, 2])
call(_heapq, 'heappop', [])
call(_heapq, 'heappop', [('a', 1), 'bc'])
call(_heapq, 'heappop', ListChild([1]))
call(_heapq, 'heappop', [1, Raiser(), 2])
call(_heapq, 'heappush', ('a', 'b'), {})
call(_heapq, 'heappush', [], -0.0)
call(_heapq, 'heappush', ListChild([1]), u'')
call(_heapq, 'heappush', [1, 5, 2, 7], slice(1, None))
call(_heapq, 'heappush', [1, Raiser(), 2], buffer('ab'))
call(_heapq, 'heappush', ListChild([1]), -0.0)
call(_heapq, 'heappush', [('a', 1), 'bc'], Int())
call(_heapq, 'heappushpop', [('a', 1), 'bc'], maxint)
call(_heapq, 'heappushpop', 1e308, Raiser())
call(_heapq, 'heappushpop', [3, 1, 2], '\xff')
call(_heapq, 'heappushpop', [], {1, 2})
call(_heapq, 'heappushpop', [1, Raiser(), 2], 1)
call(_heapq, 'heapreplace', memoryview('ab'), 0j)
call(_heapq, 'heapreplace', [], 2)
call(_heapq, 'nlargest', 2 ** 31, TupleChild([1]))
call(_heapq, 'nlargest', -2 ** 31 - 1, '')
call(_heapq, 'nlargest', 2, -0.0)
call(_heapq, 'nlargest', 5L, [1, 5, 2, 7])
call(_heapq, 'nlargest', True, [1, Raiser(), 2])
call(_heapq, 'nlargest', 0L, [3, 1, 2])
call(_heapq, 'nlargest', LongChild(2), ' 12 ')
