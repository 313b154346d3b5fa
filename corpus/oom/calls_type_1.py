# py27: each
import __builtin__
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
@named
class New(object):
    pass
@named
class Old:
    pass
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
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
attribute(type('T', (object,), {'a': 1}), '__bases__', 0, 0)
attribute(type('T', (object,), {'a': 1}), '__bases__', None)
attribute(type('T', (object,), {'a': 1}), '__bases__', ())
attribute(type('T', (object,), {'a': 1}), '__bases__', (1,))
attribute(type('T', (object,), {'a': 1}), '__bases__', (object,))
attribute(type('T', (object,), {'a': 1}), '__bases__', (int, str))
attribute(type('T', (object,), {'a': 1}), '__bases__', (Old,))
call(type('T', (object,), {'a': 1}), '__class__')
call(type('T', (object,), {'a': 1}), '__class__', None)
call(type('T', (object,), {'a': 1}), '__class__', nonsense=1)
call(type('T', (object,), {'a': 1}), '__class__', 1, hour=1)
attribute(type('T', (object,), {'a': 1}), '__dict__')
call(type('T', (object,), {'a': 1}), '__eq__', int)
call(type('T', (object,), {'a': 1}), '__instancecheck__', None)
attribute(type('T', (object,), {'a': 1}), '__module__')
attribute(type('T', (object,), {'a': 1}), '__module__', 0, 0)
attribute(type('T', (object,), {'a': 1}), '__module__', None)
attribute(type('T', (object,), {'a': 1}), '__name__', 0, 0)
attribute(type('T', (object,), {'a': 1}), '__name__', None)
attribute(type('T', (object,), {'a': 1}), '__name__', '')
attribute(type('T', (object,), {'a': 1}), '__name__', 'a\0b')
attribute(type('T', (object,), {'a': 1}), '__new__')
call(type('T', (object,), {'a': 1}), '__subclasscheck__', None)
call(type('T', (object,), {'a': 1}), '__subclasscheck__', int)
call(type('T', (object,), {'a': 1}), '__subclasses__')
attribute(type('T', (object,), {'a': 1}), '__weakref__', 0, 0)
attribute(type('T', (object,), {'a': 1}), 'a', 0, 0)
attribute(type('T', (int,), {'__slots__': ()}), '__abs__')
call(type('T', (int,), {'__slots__': ()}), '__abs__', -1)
call(type('T', (int,), {'__slots__': ()}), '__call__')
attribute(type(Old)('T', (), {'a': 1}), '__call__', 0, 0)
attribute(type(Old)('T', (), {'a': 1}), '__call__', None)
attribute(type(Old)('T', (), {'a': 1}), '__call__', lambda *given: given)
attribute(type(Old)('T', (), {'a': 1}), '__delattr__', 0, 0)
attribute(type(Old)('T', (), {'a': 1}), '__module__', 0, 0)
attribute(type(Old)('T', (), {'a': 1}), '__setattr__', 0, 0)
attribute(type(Old)('T', (), {'a': 1}), 'a', 0, 0)
call(vars(Mapping), '__contains__', [3, 1, 2])
