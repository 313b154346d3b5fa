import __builtin__
class DictChild(dict): pass
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
@named
class Old:
    pass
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
call({}, 'get', 0)
call({}, 'get', -1)
call({}, 'get', '')
call({}, 'get', [3, 1, 2])
call({}, 'get', 0L)
call({}, 'items')
call({}, 'iteritems')
call({}, 'iterkeys')
call({}, 'itervalues')
call({}, 'keys')
call({}, 'pop', None)
call({}, 'pop', type(Old)('D', (), {}), len)
call({}, 'popitem')
call({}, 'setdefault', None)
call({}, 'setdefault', 0)
call({}, 'setdefault', -1)
call({}, 'setdefault', '')
call({}, 'setdefault', [3, 1, 2])
call({}, 'setdefault', 0L)
call({}, 'update')
call({}, 'values')
call({}, 'viewitems')
call({}, 'viewkeys')
call({}, 'viewvalues')
call({'a': 1, 1: [], (): 3}, '__contains__', None)
call({'a': 1, 1: [], (): 3}, '__contains__', 0)
call({'a': 1, 1: [], (): 3}, '__contains__', 1)
call({'a': 1, 1: [], (): 3}, '__contains__', 2 ** 64)
call({'a': 1, 1: [], (): 3}, '__init__', item=1)
call({'a': 1, 1: [], (): 3}, 'clear')
call({'a': 1, 1: [], (): 3}, 'get', None)
call({'a': 1, 1: [], (): 3}, 'get', 1)
call({'a': 1, 1: [], (): 3}, 'items')
call({'a': 1, 1: [], (): 3}, 'iteritems')
call({'a': 1, 1: [], (): 3}, 'itervalues')
call({'a': 1, 1: [], (): 3}, 'keys')
call({'a': 1, 1: [], (): 3}, 'pop', None)
call({'a': 1, 1: [], (): 3}, 'pop', 0)
call({'a': 1, 1: [], (): 3}, 'pop', 1)
call({'a': 1, 1: [], (): 3}, 'pop', -1)
call({'a': 1, 1: [], (): 3}, 'pop', '')
call({'a': 1, 1: [], (): 3}, 'pop', [3, 1, 2])
call({'a': 1, 1: [], (): 3}, 'pop', 0L)
call({'a': 1, 1: [], (): 3}, 'popitem')
call({'a': 1, 1: [], (): 3}, 'setdefault', 0)
call({'a': 1, 1: [], (): 3}, 'setdefault', 1)
call(DictChild(a=1), '__cmp__', {'a': 1})
call(DictChild(a=1), '__eq__', {'a': 1})
call(DictChild(a=1), '__init__', {'a': 1})
call(DictChild(a=1), 'clear')
call(DictChild(a=1), 'fromkeys', 1, 1)
call(DictChild(a=1), 'items')
call(DictChild(a=1), 'keys')
call(DictChild(a=1), 'pop', 1, 1)
call(DictChild(a=1), 'popitem')
call(DictChild(a=1), 'values')
attribute({'a': 1, 1: 2}.viewkeys(), '__and__')
call({'a': 1, 1: 2}.viewkeys(), '__and__', None)
call({'a': 1, 1: 2}.viewkeys(), '__and__', '')
call({'a': 1, 1: 2}.viewkeys(), '__and__', 'a')
call({'a': 1, 1: 2}.viewkeys(), '__and__', u'\xe9')
call({'a': 1, 1: 2}.viewkeys(), '__and__', [3, 1, 2])
call({'a': 1, 1: 2}.viewkeys(), '__and__', 'a\0b')
call({'a': 1, 1: 2}.viewkeys(), '__and__', {1, 2})
call({'a': 1, 1: 2}.viewkeys(), '__and__', frozenset('a'))
call({'a': 1, 1: 2}.viewkeys(), '__and__', xrange(3))
call({'a': 1, 1: 2}.viewkeys(), '__contains__', None)
call({'a': 1, 1: 2}.viewkeys(), '__eq__', None)
call({'a': 1, 1: 2}.viewkeys(), '__eq__', {1, 2})
call({'a': 1, 1: 2}.viewkeys(), '__eq__', frozenset('a'))
call({'a': 1, 1: 2}.viewkeys(), '__eq__', {1: 2}.viewkeys())
call({'a': 1, 1: 2}.viewkeys(), '__ge__', {1, 2})
call({'a': 1, 1: 2}.viewkeys(), '__ge__', frozenset('a'))
call({'a': 1, 1: 2}.viewkeys(), '__gt__', {1, 2})
call({'a': 1, 1: 2}.viewkeys(), '__ne__', {1, 2})
call({'a': 1, 1: 2}.viewkeys(), '__or__', None)
call({'a': 1, 1: 2}.viewkeys(), '__or__', '')
call({'a': 1, 1: 2}.viewkeys(), '__or__', 'a')
