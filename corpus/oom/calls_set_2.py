# py27: each
import sys
maxint = sys.maxint
class SetChild(set): pass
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
call(set(), 'issubset', None)
call(set(), 'issubset', '')
call(set(), 'issubset', {1, 2})
call(set(), 'issuperset', None)
call(set(), 'issuperset', '')
call(set(), 'issuperset', {1, 2})
call(set(), 'pop')
call(set(), 'remove', None)
call(set(), 'remove', [3, 1, 2])
call(set(), 'remove', {1, 2})
call(set(), 'symmetric_difference', None)
call(set(), 'union')
call(set(), 'union', None)
call(set(), 'union', '')
call(set(), 'union', 'a\0b', ' 12 ')
call(set(), 'union', {'a': 1}, [3, 1, 2], bytearray('ab'), Raiser(), lambda *given: given)
call(set(), 'update')
call(set(), 'update', u'\U0001f600\ud800', 1e308)
call(set(), 'update', u'\U0001f600\ud800', [3, 1, 2])
call(set(), 'update', [3, 1, 2], bytearray('ab'), 'a')
call({1, 'a', 3, frozenset([1, 2])}, '__contains__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, '__ge__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, '__init__')
call({1, 'a', 3, frozenset([1, 2])}, '__ior__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, '__or__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, '__rsub__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, '__sub__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, '__xor__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, 'difference', [3, 1, 2])
call({1, 'a', 3, frozenset([1, 2])}, 'difference', {'a': 1}, [3, 1, 2], None, -maxint - 1)
call({1, 'a', 3, frozenset([1, 2])}, 'discard', None)
call({1, 'a', 3, frozenset([1, 2])}, 'discard', 1)
call({1, 'a', 3, frozenset([1, 2])}, 'isdisjoint', u'\xe9')
call({1, 'a', 3, frozenset([1, 2])}, 'isdisjoint', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, 'issuperset', u'\xe9')
call({1, 'a', 3, frozenset([1, 2])}, 'pop')
call({1, 'a', 3, frozenset([1, 2])}, 'remove', 1)
call({1, 'a', 3, frozenset([1, 2])}, 'symmetric_difference', u'\U0001f600\ud800')
call(SetChild([1]), '__and__', None)
call(SetChild([1]), '__class__', nonsense=1)
call(SetChild([1]), '__iand__', None)
call(SetChild([1]), '__ior__', None)
call(SetChild([1]), '__isub__', None)
call(SetChild([1]), '__ixor__', None)
call(SetChild([1]), '__or__', None)
