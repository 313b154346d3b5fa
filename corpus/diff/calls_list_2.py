import operator
import sys
maxint = sys.maxint
class IntChild(int): pass
class FloatChild(float): pass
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
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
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
call([3, 'a', 1.5, 1], '__delitem__', Index())
call([3, 'a', 1.5, 1], '__delitem__', slice(1, None))
call([3, 'a', 1.5, 1], '__delitem__', slice(None, None, -2))
call([3, 'a', 1.5, 1], '__delslice__', 5L, -1)
call([3, 'a', 1.5, 1], '__eq__', [3, 1, 2])
call([3, 'a', 1.5, 1], '__ge__', [3, 1, 2])
call([3, 'a', 1.5, 1], '__ge__', ListChild([1]))
call([3, 'a', 1.5, 1], '__getitem__', slice(1, None))
call([3, 'a', 1.5, 1], '__getslice__', True, IntChild(2))
call([3, 'a', 1.5, 1], '__getslice__', 3, True)
call([3, 'a', 1.5, 1], '__imul__', 0)
call([3, 'a', 1.5, 1], '__imul__', 3)
call([3, 'a', 1.5, 1], '__imul__', maxint)
call([3, 'a', 1.5, 1], '__imul__', Index())
call([3, 'a', 1.5, 1], '__mul__', 0)
call([3, 'a', 1.5, 1], '__mul__', 1)
call([3, 'a', 1.5, 1], '__mul__', 3)
call([3, 'a', 1.5, 1], '__mul__', maxint)
call([3, 'a', 1.5, 1], '__reversed__')
call([3, 'a', 1.5, 1], '__setitem__', True, FloatChild(2))
call([3, 'a', 1.5, 1], '__setitem__', slice(None, None, -2), Index())
call([3, 'a', 1.5, 1], '__setslice__', 0, maxint, '')
call([3, 'a', 1.5, 1], 'count', None)
call([3, 'a', 1.5, 1], 'index', None)
call([3, 'a', 1.5, 1], 'index', 1)
call([3, 'a', 1.5, 1], 'index', 3)
call([3, 'a', 1.5, 1], 'index', 'a')
call([3, 'a', 1.5, 1], 'index', Raiser())
call([3, 'a', 1.5, 1], 'insert', 3, 2 ** 31)
call([3, 'a', 1.5, 1], 'pop')
call([3, 'a', 1.5, 1], 'pop', 0)
call([3, 'a', 1.5, 1], 'pop', 2)
call([3, 'a', 1.5, 1], 'remove', 1)
call([3, 'a', 1.5, 1], 'remove', 3)
call([3, 'a', 1.5, 1], 'remove', 'a')
call([3, 'a', 1.5, 1], 'remove', Raiser())
call([3, 'a', 1.5, 1], 'reverse')
call([3, 'a', 1.5, 1], 'sort')
call([3, 'a', 1.5, 1], 'sort', 0)
call([3, 'a', 1.5, 1], 'sort', lambda *given: given)
call([3, 'a', 1.5, 1], 'sort', cmp)
call([3, 'a', 1.5, 1], 'sort', -1, KeyError)
call([3, 'a', 1.5, 1], 'sort', {}, 255)
call([3, 'a', 1.5, 1], 'sort', True, operator.neg)
call(ListChild([1]), '__delitem__', 0)
call(ListChild([1]), '__ge__', [3, 1, 2])
call(ListChild([1]), '__iadd__', bytearray('ab'))
call(ListChild([1]), '__imul__', 0)
call(ListChild([1]), '__imul__', maxint)
call(ListChild([1]), '__mul__', 0)
call(ListChild([1]), '__mul__', maxint)
call(ListChild([1]), 'append', None)
call(ListChild([1]), 'pop')
call(ListChild([1]), 'pop', 1)
call(ListChild([1]), 'sort')
call({}, '__class__')
call({}, '__class__', None)
call({}, '__class__', '')
call({}, '__class__', 'a')
