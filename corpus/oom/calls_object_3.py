# py27: each
import __builtin__
import array
import sys
inf = float('inf')
maxint = sys.maxint
class LongChild(long): pass
class FloatChild(float): pass
class UnicodeChild(unicode): pass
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
OldLiar = answering('OldLiar', Old, **dict.fromkeys(SPECIAL, ()))
def generator(fails=False):
    try:
        yield 1
    except KeyError:
        yield 'caught'
    yield 2 / (not fails)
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
call(object(), '__subclasshook__', iter('ab'))
call(object(), '__subclasshook__', generator(True))
call(object(), '__subclasshook__', slice(1, None))
call(object(), '__subclasshook__', slice(None, None, -2))
call(object(), '__subclasshook__', buffer('ab'))
call(object(), '__subclasshook__', memoryview('ab'))
call(object(), '__subclasshook__', array.array('i', [1, 2]))
call(object(), '__subclasshook__', KeyError(1))
call(object(), '__subclasshook__', OldLiar())
call(object(), '__subclasshook__', LongChild(2))
call(object(), '__subclasshook__', FloatChild(2))
call(object(), '__subclasshook__', UnicodeChild('a'))
call(New(), '__class__')
attribute(New(), '__delattr__')
call(New(), '__delattr__', None)
call(New(), '__delattr__', '')
call(New(), '__delattr__', '__class__')
call(New(), '__delattr__', '__dict__')
attribute(New(), '__dict__')
attribute(New(), '__dict__', 0, 0)
attribute(New(), '__dict__', None)
attribute(New(), '__dict__', {'a': 1})
attribute(New(), '__format__')
call(New(), '__format__', '')
call(New(), '__format__', 'a')
call(New(), '__format__', u'\xe9')
call(New(), '__format__', '__class__')
call(New(), '__hash__')
call(New(), '__hash__', 1)
call(New(), '__hash__', nonsense=1)
call(New(), '__hash__', 'a', 'a', times='a')
call(New(), '__hash__', self=1)
call(vars(type(New()))['__hash__'], '__call__')
attribute(New(), '__module__')
attribute(New(), '__module__', 0, 0)
attribute(New(), '__module__', maxint)
attribute(New(), '__module__', 2 ** 64)
attribute(New(), '__module__', '')
attribute(New(), '__module__', ())
attribute(New(), '__module__', Old())
attribute(New(), '__module__', 10 ** 400)
attribute(New(), '__module__', 1e308)
attribute(New(), '__module__', 5e-324)
attribute(New(), '__module__', inf)
attribute(New(), '__module__', '\xff')
