import array
import sys
maxint = sys.maxint
class IntChild(int): pass
class LongChild(long): pass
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
Index = answering('Index', New, index=2)
Int = answering('Int', New, int=2)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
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
call(array.array('i', [3, 1, 2]), '__delitem__', -1)
call(array.array('i', [3, 1, 2]), '__delitem__', 3)
call(array.array('i', [3, 1, 2]), '__delitem__', -maxint - 1)
call(array.array('i', [3, 1, 2]), '__delitem__', slice(1, None))
call(array.array('i', [3, 1, 2]), '__delitem__', slice(None, None, -2))
call(array.array('i', [3, 1, 2]), '__delslice__', 3, -7)
call(array.array('i', [3, 1, 2]), '__delslice__', OldNumber(), -7)
call(array.array('i', [3, 1, 2]), '__delslice__', -1, -maxint - 1)
call(array.array('i', [3, 1, 2]), '__delslice__', LongChild(2), Int())
call(array.array('i', [3, 1, 2]), '__eq__', array.array('i', [1, 2]))
call(array.array('i', [3, 1, 2]), '__ge__', array.array('i', [1, 2]))
call(array.array('i', [3, 1, 2]), '__ge__', array.array('i', [1]))
call(array.array('i', [3, 1, 2]), '__getitem__', 3)
call(array.array('i', [3, 1, 2]), '__getitem__', -maxint - 1)
call(array.array('i', [3, 1, 2]), '__getitem__', slice(1, None))
call(array.array('i', [3, 1, 2]), '__getitem__', slice(None, None, -2))
call(array.array('i', [3, 1, 2]), '__getslice__', Int(), -1)
call(array.array('i', [3, 1, 2]), '__getslice__', True, Int())
call(array.array('i', [3, 1, 2]), '__getslice__', -1, 2 ** 31)
call(array.array('i', [3, 1, 2]), '__getslice__', OldNumber(), LongChild(2))
call(array.array('i', [3, 1, 2]), '__getslice__', 5L, Int())
call(array.array('i', [3, 1, 2]), '__gt__', array.array('i', [1, 2]))
call(array.array('i', [3, 1, 2]), '__iadd__', None)
call(array.array('i', [3, 1, 2]), '__iadd__', array.array('i', [1, 2]))
call(array.array('i', [3, 1, 2]), '__imul__', 0)
call(array.array('i', [3, 1, 2]), '__imul__', 1)
call(array.array('i', [3, 1, 2]), '__imul__', -1)
call(array.array('i', [3, 1, 2]), '__imul__', 3)
call(array.array('i', [3, 1, 2]), '__imul__', maxint)
call(array.array('i', [3, 1, 2]), '__imul__', Index())
call(array.array('i', [3, 1, 2]), '__ne__', array.array('i', [1, 2]))
call(array.array('i', [3, 1, 2]), '__reduce__')
call(array.array('i', [3, 1, 2]), '__setitem__', -1, [])
call(array.array('i', [3, 1, 2]), '__setitem__', -1, IntChild(2))
call(array.array('i', [3, 1, 2]), '__setitem__', slice(None, None, -2), KeyError(1))
call(array.array('i', [3, 1, 2]), '__setslice__', 1, 3, bytearray('ab'))
call(array.array('i', [3, 1, 2]), '__setslice__', -1, -1, -1)
call(array.array('i', [3, 1, 2]), 'append', None)
call(array.array('i', [3, 1, 2]), 'append', 0)
call(array.array('i', [3, 1, 2]), 'append', maxint)
call(array.array('i', [3, 1, 2]), 'append', -maxint - 1)
