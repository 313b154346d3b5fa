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
call(set(), '__sub__', None)
call(set(), '__xor__', None)
call(set(), 'add', None)
call(set(), 'add', 0)
call(set(), 'add', -1)
call(set(), 'add', '')
call(set(), 'add', [3, 1, 2])
call(set(), 'add', 0L)
call(set(), 'copy')
call(set(), 'difference')
call(set(), 'difference', None)
call(set(), 'difference', '')
call(set(), 'difference', KeyError(1), 'a')
call(set(), 'difference', [('a', 1), 'bc'], maxint)
call(set(), 'difference', '', [3, 1, 2], Index())
call(set(), 'difference', '', {'a': 1}, u'\xe9')
call(set(), 'difference_update')
call(set(), 'difference_update', array.array('i', [1, 2]), maxint)
call(set(), 'difference_update', 'ab', (1,))
call(set(), 'discard', None)
call(set(), 'discard', 0)
call(set(), 'discard', -1)
call(set(), 'discard', '')
call(set(), 'discard', [3, 1, 2])
call(set(), 'discard', 0L)
call(set(), 'discard', {1, 2})
call(set(), 'intersection')
call(set(), 'intersection', None)
call(set(), 'intersection', '')
call(set(), 'intersection_update')
call(set(), 'isdisjoint', None)
call(set(), 'isdisjoint', '')
call(set(), 'isdisjoint', 'a')
call(set(), 'isdisjoint', {1, 2})
call(set(), 'isdisjoint', frozenset('a'))
call(set(), 'issubset', None)
call(set(), 'issubset', '')
call(set(), 'issubset', {1, 2})
call(set(), 'issuperset', None)
call(set(), 'issuperset', '')
call(set(), 'issuperset', 'a')
call(set(), 'issuperset', {1, 2})
call(set(), 'pop')
call(set(), 'remove', None)
call(set(), 'remove', [3, 1, 2])
call(set(), 'remove', {1, 2})
call(set(), 'symmetric_difference', None)
call(set(), 'union')
call(set(), 'union', None)
call(set(), 'union', '')
call(set(), 'union', 'a\0b', {1, 2})
call(set(), 'union', 'a\0b', ' 12 ')
call(set(), 'union', {'a': 1}, [3, 1, 2], bytearray('ab'), Raiser(), lambda *given: given)
call(set(), 'update')
call(set(), 'update', u'\U0001f600\ud800', 1e308)
call(set(), 'update', u'\U0001f600\ud800', [3, 1, 2])
call(set(), 'update', [3, 1, 2], bytearray('ab'), 'a')
call({1, 'a', 3, frozenset([1, 2])}, '__contains__', 1)
call({1, 'a', 3, frozenset([1, 2])}, '__contains__', maxint)
call({1, 'a', 3, frozenset([1, 2])}, '__contains__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, '__ge__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, '__init__')
call({1, 'a', 3, frozenset([1, 2])}, '__ior__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, '__or__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, '__rsub__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, '__sub__', {1, 2})
