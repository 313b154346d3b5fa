import __builtin__
import sys
maxint = sys.maxint
class SetChild(set): pass
class FrozensetChild(frozenset): pass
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
def attribute(o, name, *a):
    call(__builtin__, ('getattr', 'setattr', 'delattr')[len(a)], o, name, *a[:len(a) % 2])
    call(__builtin__, 'getattr', o, name)
call({1, 'a', 3, frozenset([1, 2])}, '__xor__', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, 'difference', [3, 1, 2])
call({1, 'a', 3, frozenset([1, 2])}, 'difference', {'a': 1}, [3, 1, 2], None, -maxint - 1)
call({1, 'a', 3, frozenset([1, 2])}, 'discard', None)
call({1, 'a', 3, frozenset([1, 2])}, 'discard', 1)
call({1, 'a', 3, frozenset([1, 2])}, 'isdisjoint', 'a')
call({1, 'a', 3, frozenset([1, 2])}, 'isdisjoint', u'\xe9')
call({1, 'a', 3, frozenset([1, 2])}, 'isdisjoint', {1, 2})
call({1, 'a', 3, frozenset([1, 2])}, 'issubset', '')
call({1, 'a', 3, frozenset([1, 2])}, 'issuperset', u'\xe9')
call({1, 'a', 3, frozenset([1, 2])}, 'pop')
call({1, 'a', 3, frozenset([1, 2])}, 'remove', 1)
call({1, 'a', 3, frozenset([1, 2])}, 'symmetric_difference', u'\U0001f600\ud800')
call({1, 'a', 3, frozenset([1, 2])}, 'symmetric_difference_update', xrange(3))
call({1, 'a', 3, frozenset([1, 2])}, 'union', ' 12 ', [('a', 1), 'bc'])
call(SetChild([1]), '__and__', None)
call(SetChild([1]), '__class__', nonsense=1)
call(SetChild([1]), '__iand__', None)
call(SetChild([1]), '__ior__', None)
call(SetChild([1]), '__isub__', None)
call(SetChild([1]), '__ixor__', None)
call(SetChild([1]), '__or__', None)
call(SetChild([1]), '__sub__', None)
call(SetChild([1]), '__xor__', None)
call(SetChild([1]), 'copy')
call(SetChild([1]), 'pop')
call(SetChild([1]), 'symmetric_difference', '')
attribute(frozenset(), '__and__')
call(frozenset(), '__and__')
call(frozenset(), '__class__', None)
call(frozenset(), '__class__', frozenset('a'))
call(frozenset(), '__class__', 1, 1)
call(frozenset(), 'copy')
call(frozenset([1, 'a', 3]), '__eq__', {1, 2})
call(frozenset([1, 'a', 3]), '__gt__', {1, 2})
call(frozenset([1, 'a', 3]), 'difference', frozenset('a'), [3, 1, 2])
call(frozenset([1, 'a', 3]), 'isdisjoint', {1, 2})
attribute(FrozensetChild([1]), '__and__')
call(FrozensetChild([1]), '__and__', None)
call(FrozensetChild([1]), '__or__', None)
call(FrozensetChild([1]), '__sub__', None)
call(FrozensetChild([1]), '__xor__', None)
call(FrozensetChild([1]), 'copy')
call(FrozensetChild([1]), 'symmetric_difference', '')
attribute(slice(None), '__class__')
call(slice(None), '__cmp__', slice(1, None))
call(slice(None), '__cmp__', slice(None, None, -2))
call(slice(None), '__hash__')
call(slice(None), '__reduce__')
call(slice(None), 'indices', None)
call(slice(None), 'indices', 0)
call(slice(None), 'indices', 1)
call(slice(None), 'indices', -1)
call(slice(None), 'indices', maxint)
call(slice(None), 'indices', -maxint - 1)
attribute(slice(None), 'start')
call(slice(-9, 2 ** 64, -1), '__cmp__', slice(None, None, -2))
call(slice(-9, 2 ** 64, -1), 'indices', 0)
call(slice(-9, 2 ** 64, -1), 'indices', 1)
call(slice(-9, 2 ** 64, -1), 'indices', -1)
call(slice(1, 2, 0), 'indices', 0)
