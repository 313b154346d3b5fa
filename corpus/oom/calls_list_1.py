# py27: each
import operator
import sys
maxint = sys.maxint
class IntChild(int): pass
class StrChild(str): pass
class ListChild(list): pass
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
call([], '__delslice__', True, IntChild(2))
call([], '__eq__', [3, 1, 2])
call([], '__eq__', [])
call([], '__getitem__', None)
call([], '__getitem__', -1)
call([], '__getitem__', 2 ** 64)
call([], '__getitem__', slice(1, None))
call([], '__getslice__', -1, 2)
call([], '__iadd__', None)
call([], '__iadd__', '')
call([], '__imul__', 0)
call([], '__mul__', 0)
call([], '__new__', operator.neg, operator.neg, cmp)
call([], '__reversed__')
call([], '__setitem__', slice(None, None, -2), (1,))
call([], '__setitem__', slice(1, None), lambda *given: given)
call([], '__setslice__', -maxint - 1, 3, {'a': 1})
call([], '__setslice__', 3, -1, bytearray('ab'))
call([], 'append', None)
call([], 'append', [('a', 1), 'bc'])
call([], 'count', None)
call([], 'extend', None)
call([], 'extend', '')
call([], 'index', None)
call([], 'insert', True, u'')
call([], 'insert', -7, StrChild('a'))
call([], 'pop')
call([], 'remove', None)
call([], 'reverse')
call([], 'sort')
call([3, 'a', 1.5, 1], '__add__', [3, 1, 2])
call([3, 'a', 1.5, 1], '__contains__', None)
call([3, 'a', 1.5, 1], '__delitem__', 0)
call([3, 'a', 1.5, 1], '__delitem__', slice(1, None))
call([3, 'a', 1.5, 1], '__delitem__', slice(None, None, -2))
call([3, 'a', 1.5, 1], '__delslice__', 5L, -1)
call([3, 'a', 1.5, 1], '__ge__', [3, 1, 2])
call([3, 'a', 1.5, 1], '__ge__', ListChild([1]))
call([3, 'a', 1.5, 1], '__getitem__', slice(1, None))
call([3, 'a', 1.5, 1], '__imul__', 0)
call([3, 'a', 1.5, 1], '__imul__', 3)
call([3, 'a', 1.5, 1], '__imul__', maxint)
call([3, 'a', 1.5, 1], '__mul__', 0)
call([3, 'a', 1.5, 1], '__mul__', 1)
call([3, 'a', 1.5, 1], '__mul__', 3)
