import __builtin__
class IntChild(int): pass
class DictChild(dict): pass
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
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
def function(*arguments):
    return arguments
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
call(property(function, function, function, 'doc'), 'deleter', None)
call(property(function, function, function, 'doc'), 'fdel', nonsense=1)
attribute(staticmethod(function), '__class__')
call(staticmethod(function), '__class__')
call(staticmethod(function), '__class__', 1, 1)
call(staticmethod(function), '__class__', 1, hour=1)
call(staticmethod(function), '__get__', 0)
attribute(classmethod(function), '__class__')
call(classmethod(function), '__get__', 0)
call(classmethod(function), '__get__', 2 ** 63, bytearray('ab'))
attribute(super(IntChild, IntChild(1)), '__class__')
call(super(IntChild, IntChild(1)), '__class__', int)
call(super(IntChild, IntChild(1)), '__class__', type('C', (object,), {}), len)
call(super(IntChild, IntChild(1)), '__class__', int, type('C', (object,), {}))
call(super(IntChild, IntChild(1)), '__class__', nonsense=1)
attribute(super(IntChild, IntChild(1)), '__delattr__')
attribute(super(IntChild, IntChild(1)), '__get__')
call(super(IntChild, IntChild(1)), '__get__', 0)
call(super(IntChild, IntChild(1)), '__get__', None, 256)
attribute(super(IntChild, IntChild(1)), '__new__')
call(super(IntChild, IntChild(1)), '__self_class__', u'', 0L)
attribute(super(IntChild), '__class__')
call(super(IntChild), '__get__', 0)
call(super(IntChild), '__get__', Old())
call(super(IntChild), '__get__', type(Old)('D', (), {}))
call(super(IntChild), '__get__', IntChild)
call(super(IntChild), '__init__', dict, DictChild(a=1))
attribute(type('T', (object,), {'a': 1}), '__abstractmethods__')
attribute(type('T', (object,), {'a': 1}), '__abstractmethods__', 0, 0)
attribute(type('T', (object,), {'a': 1}), '__abstractmethods__', None)
attribute(type('T', (object,), {'a': 1}), '__abstractmethods__', 1)
attribute(type('T', (object,), {'a': 1}), '__abstractmethods__', Raiser())
attribute(type('T', (object,), {'a': 1}), '__bases__', 0, 0)
attribute(type('T', (object,), {'a': 1}), '__bases__', None)
attribute(type('T', (object,), {'a': 1}), '__bases__', ())
attribute(type('T', (object,), {'a': 1}), '__bases__', (1,))
attribute(type('T', (object,), {'a': 1}), '__bases__', (object,))
attribute(type('T', (object,), {'a': 1}), '__bases__', (int, str))
attribute(type('T', (object,), {'a': 1}), '__bases__', (Old,))
