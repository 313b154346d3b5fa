import operator
import sys
maxint = sys.maxint
class IntChild(int): pass
class StrChild(str): pass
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
Index = answering('Index', New, index=2)
Int = answering('Int', New, int=2)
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
call((1, 'a', 1.5, 1), 'index', 1.5, 0, Index())
call(TupleChild([1]), '__class__')
call(TupleChild([1]), '__class__', [3, 1, 2])
call(TupleChild([1]), '__contains__', None)
call(TupleChild([1]), '__eq__', ())
call(TupleChild([1]), '__getnewargs__')
call(TupleChild([1]), '__hash__')
call(TupleChild([1]), '__mul__', 1)
call(TupleChild([1]), '__mul__', 3)
call(TupleChild([1]), '__mul__', maxint)
call([], '__add__', None)
call([], '__add__', [3, 1, 2])
call([], '__add__', [])
call([], '__add__', ListChild([1]))
call([], '__add__', operator.neg)
call([], '__class__')
call([], '__class__', None)
call([], '__class__', ())
call([], '__class__', [3, 1, 2])
call([], '__delitem__', None)
call([], '__delitem__', 0)
call([], '__delitem__', 1)
call([], '__delitem__', -1)
call([], '__delitem__', 2 ** 64)
call([], '__delitem__', 1.5)
call([], '__delitem__', slice(1, None))
call([], '__delitem__', slice(None, None, -2))
call([], '__delslice__', True, IntChild(2))
call([], '__delslice__', -1, -maxint - 1)
call([], '__eq__', [3, 1, 2])
call([], '__eq__', [])
call([], '__eq__', ListChild([1]))
call([], '__getitem__', None)
call([], '__getitem__', 0)
call([], '__getitem__', 1)
call([], '__getitem__', -1)
call([], '__getitem__', 2 ** 64)
call([], '__getitem__', slice(1, None))
call([], '__getslice__', -1, 2)
call([], '__getslice__', 2, 0L)
call([], '__getslice__', -7, 1)
call([], '__getslice__', 1, Int())
call([], '__getslice__', 0L, 1)
call([], '__iadd__', None)
call([], '__iadd__', '')
call([], '__imul__', 0)
call([], '__imul__', 1)
call([], '__imul__', Index())
call([], '__mul__', 0)
call([], '__mul__', 1)
call([], '__mul__', -1)
call([], '__ne__', [3, 1, 2])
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
call([], 'insert', 0, slice(None, None, -2))
call([], 'insert', -1, 'ab')
call([], 'pop')
call([], 'pop', 0)
call([], 'pop', 1)
call([], 'remove', None)
call([], 'reverse')
call([], 'sort')
call([], 'sort', '', '', 1)
call([], 'sort', {'a': 1}, 3, -1)
call([3, 'a', 1.5, 1], '__add__', [3, 1, 2])
call([3, 'a', 1.5, 1], '__contains__', None)
call([3, 'a', 1.5, 1], '__delitem__', 0)
call([3, 'a', 1.5, 1], '__delitem__', -1)
