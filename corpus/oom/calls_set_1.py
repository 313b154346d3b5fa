# py27: each
import array
import sys
maxint = sys.maxint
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
call(set(), '__iand__', {1, 2})
call(set(), '__ior__', None)
call(set(), '__ior__', {1, 2})
call(set(), '__isub__', None)
call(set(), '__isub__', {1, 2})
call(set(), '__ixor__', None)
call(set(), '__ixor__', {1, 2})
call(set(), '__le__', {1, 2})
call(set(), '__or__', None)
call(set(), '__or__', {1, 2})
call(set(), '__rand__', None)
call(set(), '__reduce__')
call(set(), '__ror__', None)
call(set(), '__rsub__', None)
call(set(), '__rsub__', {1, 2})
call(set(), '__rxor__', None)
call(set(), '__rxor__', {1, 2})
call(set(), '__sub__', None)
call(set(), '__xor__', None)
call(set(), 'add', None)
call(set(), 'add', '')
call(set(), 'add', [3, 1, 2])
call(set(), 'copy')
call(set(), 'difference')
call(set(), 'difference', None)
call(set(), 'difference', KeyError(1), 'a')
call(set(), 'difference', [('a', 1), 'bc'], maxint)
call(set(), 'difference', '', [3, 1, 2], Index())
call(set(), 'difference', '', {'a': 1}, u'\xe9')
call(set(), 'difference_update')
call(set(), 'difference_update', array.array('i', [1, 2]), maxint)
call(set(), 'difference_update', 'ab', (1,))
call(set(), 'discard', None)
call(set(), 'discard', 0)
call(set(), 'discard', '')
call(set(), 'discard', [3, 1, 2])
call(set(), 'discard', {1, 2})
call(set(), 'intersection')
call(set(), 'intersection', None)
call(set(), 'intersection', '')
call(set(), 'intersection_update')
call(set(), 'isdisjoint', None)
call(set(), 'isdisjoint', '')
call(set(), 'isdisjoint', 'a')
call(set(), 'isdisjoint', {1, 2})
