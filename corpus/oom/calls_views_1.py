# py27: each
import __builtin__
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
call({'a': 1, 1: 2}.viewkeys(), '__or__', bytearray('ab'))
call({'a': 1, 1: 2}.viewkeys(), '__or__', ' 12 ')
call({'a': 1, 1: 2}.viewkeys(), '__or__', {})
call({'a': 1, 1: 2}.viewkeys(), '__or__', {1, 2})
call({'a': 1, 1: 2}.viewkeys(), '__rand__', None)
call({'a': 1, 1: 2}.viewkeys(), '__rand__', 'a\0b')
call({'a': 1, 1: 2}.viewkeys(), '__ror__', None)
call({'a': 1, 1: 2}.viewkeys(), '__rsub__', None)
call({'a': 1, 1: 2}.viewkeys(), '__rsub__', '')
call({'a': 1, 1: 2}.viewkeys(), '__rsub__', 'a')
call({'a': 1, 1: 2}.viewkeys(), '__rsub__', u'\xe9')
call({'a': 1, 1: 2}.viewkeys(), '__rxor__', None)
call({'a': 1, 1: 2}.viewkeys(), '__rxor__', '')
call({'a': 1, 1: 2}.viewkeys(), '__rxor__', 'a')
call({'a': 1, 1: 2}.viewkeys(), '__sub__', None)
call({'a': 1, 1: 2}.viewkeys(), '__sub__', {1, 2})
call({'a': 1, 1: 2}.viewkeys(), '__xor__', None)
call({'a': 1, 1: 2}.viewkeys(), '__xor__', {'a': 1})
call({'a': 1, 1: 2}.viewkeys(), '__xor__', u'\U0001f600\ud800')
call({'a': 1, 1: 2}.viewkeys(), '__xor__', {1, 2})
call({'a': 1}.viewitems(), '__and__', {1, 2})
call({'a': 1}.viewitems(), '__contains__', None)
call({'a': 1}.viewitems(), '__contains__', ())
call({'a': 1}.viewitems(), '__contains__', ('a', 'b'))
call({'a': 1}.viewitems(), '__eq__', frozenset('a'))
call({1: []}.viewitems(), '__and__', None)
call({1: []}.viewitems(), '__contains__', ('a', 'b'))
call({1: []}.viewitems(), '__eq__', frozenset('a'))
call({1: []}.viewitems(), '__rand__', '')
attribute(set(), '__and__')
call(set(), '__and__', None)
call(set(), '__and__', {1, 2})
call(set(), '__class__', None)
call(set(), '__class__', '')
call(set(), '__class__', 1, 1)
call(set(), '__class__', nonsense=1)
call(set(), '__cmp__', {1, 2})
call(set(), '__contains__', None)
call(set(), '__contains__', 0)
call(set(), '__contains__', [3, 1, 2])
call(set(), '__contains__', {1, 2})
call(set(), '__eq__', {1, 2})
call(set(), '__ge__', {1, 2})
call(set(), '__gt__', {1, 2})
call(set(), '__iand__', None)
