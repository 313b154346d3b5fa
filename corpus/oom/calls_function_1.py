# py27: each
import __builtin__
class UnicodeChild(unicode): pass
class TupleChild(tuple): pass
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
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
held = []
def function(*arguments):
    return arguments
def closure(held):
    return lambda a=1: held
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
attribute(closure(1), '__code__', 0, 0)
attribute(closure(1), '__code__', None)
attribute(closure(1), '__code__', function.func_code)
attribute(closure(1), '__code__', closure(1).func_code)
attribute(closure(1), '__defaults__')
attribute(closure(1), '__defaults__', 0, 0)
attribute(closure(1), '__defaults__', 0)
attribute(closure(1), '__defaults__', ())
attribute(closure(1), '__dict__', 0, 0)
attribute(closure(1), '__dict__', None)
attribute(closure(1), '__dict__', {'a': 1})
call(closure(1), '__get__', None)
call(closure(1), '__get__', 0)
call(closure(1), '__get__', TupleChild([1]), KeyError)
attribute(closure(1), '__module__', 0, 0)
attribute(closure(1), '__name__')
attribute(closure(1), '__name__', 0, 0)
attribute(closure(1), '__name__', None)
attribute(closure(1), '__name__', '')
call(lambda a, (b, c)=(1, 2), *d: (a, b, d), '__call__')
call(lambda a, (b, c)=(1, 2), *d: (a, b, d), '__call__', None)
call(lambda a, (b, c)=(1, 2), *d: (a, b, d), '__call__', 0, KeyError)
call(lambda a, (b, c)=(1, 2), *d: (a, b, d), '__call__', 0.0, Sequence())
call(lambda a, (b, c)=(1, 2), *d: (a, b, d), '__call__', 0L, '\xff')
call(lambda a, (b, c)=(1, 2), *d: (a, b, d), '__call__', -1, ())
call(lambda a, (b, c)=(1, 2), *d: (a, b, d), '__call__', 255, [('a', 1), 'bc'])
call(lambda a, (b, c)=(1, 2), *d: (a, b, d), '__call__', type('C', (object,), {}), xrange(3))
attribute(Sequence().__getitem__, '__call__')
call(Sequence().__getitem__, '__call__', -1)
call(Sequence().__getitem__, '__call__', 'a', milliseconds='a')
call(Sequence().__getitem__, '__class__', 2 ** 63, Liar())
call(Sequence().__getitem__, '__class__', type(Old)('D', (), {}), UnicodeChild('a'))
call(Sequence().__getitem__, '__class__', Old(), UnicodeChild('a'))
call(Sequence().__getitem__, '__class__', Raiser(), None, {'a': 1})
call(Sequence().__getitem__, '__format__', '')
call(Sequence().__getitem__, '__func__', Ellipsis, NotImplemented)
call(Sequence().__getitem__, '__get__', 0)
