# py27: each
import __builtin__
class IntChild(int): pass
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
@named
class Old:
    pass
class Sequence(New):
    def __len__(self):
        return 2
    def __getitem__(self, index):
        return (1, 2)[index]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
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
call(Sequence().__getitem__, '__getattribute__', None)
call(Sequence().__getitem__, '__getattribute__', '')
attribute(Sequence().__getitem__, '__new__')
call(Sequence.__getitem__, '__call__')
call(Sequence.__getitem__, '__call__', None)
call(Sequence.__getitem__, '__call__', type(Old)('D', (), {}))
call(Sequence.__getitem__, '__call__', Sequence())
call(Sequence.__getitem__, '__format__', '')
call(Sequence.__getitem__, '__func__', self='a')
call(Sequence.__getitem__, '__get__', 0)
call(Sequence.__getitem__, '__get__', lambda *given: given, ())
call(Sequence.__getitem__, '__get__', ('a', 'b'), type(Old)('D', (), {}))
call(len, '__call__', {'a': 1})
call(len, '__call__', Raiser())
call(len, '__call__', Liar())
call(len, '__cmp__', len)
call(len, '__eq__', len)
call(len, '__ge__', None)
attribute(len, '__module__')
attribute(len, '__module__', 0, 0)
attribute(len, '__module__', None)
attribute(len, '__module__', Index())
attribute(len, '__name__')
attribute(len, '__self__')
attribute([].append, '__call__')
call([].append, '__eq__', len)
call([].append, '__hash__')
attribute((1).__add__, '__name__')
call(list.append, '__call__', None)
call(list.append, '__call__', [3, 1, 2])
call(list.append, '__call__', ListChild([1]))
call(list.append, '__format__', '')
call(list.append, '__get__', 0)
call(int.__add__, '__call__')
call(int.__add__, '__call__', 1)
call(int.__add__, '__format__', '')
call(int.__add__, '__get__', 2 ** 64)
attribute(property(), '__class__')
call(property(), '__class__', lambda *given: given)
call(property(), '__class__', type('C', (object,), {}))
call(property(), '__class__', type(Old)('D', (), {}))
call(property(), '__class__', IntChild, Old(), u'\xe9', lambda *given: given)
call(property(), '__delete__', None)
call(property(), '__get__', 0)
call(property(), '__get__', None, len)
