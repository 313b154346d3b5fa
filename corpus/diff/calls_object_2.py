import __builtin__
import sys
maxint = sys.maxint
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
Index = answering('Index', New, index=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
OldLiar = answering('OldLiar', Old, **dict.fromkeys(SPECIAL, ()))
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
call(object(), '__format__')
call(object(), '__format__', None)
call(object(), '__format__', 1, 1)
call(object(), '__format__', 1, 1, 1, 1)
call(object(), '__format__', nonsense=1)
call(object(), '__getattribute__', None)
call(object(), '__getattribute__', '')
call(object(), '__getattribute__', '__class__')
call(object(), '__init__')
call(object(), '__init__', 1)
call(object(), '__init__', 1, 1)
call(object(), '__init__', nonsense=1)
attribute(object(), '__new__')
call(object(), '__new__')
call(object(), '__new__', None)
call(object(), '__new__', int)
call(object(), '__new__', type('C', (object,), {}))
call(object(), '__reduce__', None)
call(object(), '__reduce__', maxint)
call(object(), '__reduce__', -maxint - 1)
call(object(), '__reduce__', 2 ** 64)
call(object(), '__reduce__', 1.5)
call(object(), '__reduce__', Raiser())
call(object(), '__reduce__', Old())
call(object(), '__reduce__', 2 ** 31)
call(object(), '__reduce__', -2 ** 31 - 1)
call(object(), '__reduce__', 2 ** 63)
call(object(), '__reduce__', -10 ** 30)
call(object(), '__reduce__', 0j)
call(object(), '__reduce__', Liar())
call(object(), '__reduce__', OldLiar())
call(object(), '__reduce__', FloatChild(2))
call(object(), '__reduce__', 1, 1)
call(object(), '__setattr__')
call(object(), '__setattr__', UnicodeChild('a'), 1e308)
call(object(), '__setattr__', '__class__', -2.0)
attribute(object(), '__subclasshook__')
call(object(), '__subclasshook__')
call(object(), '__subclasshook__', u'\xe9')
call(object(), '__subclasshook__', ())
call(object(), '__subclasshook__', [3, 1, 2])
call(object(), '__subclasshook__', {'a': 1})
call(object(), '__subclasshook__', Index())
call(object(), '__subclasshook__', bytearray('ab'))
call(object(), '__subclasshook__', Old())
call(object(), '__subclasshook__', True)
call(object(), '__subclasshook__', 0j)
call(object(), '__subclasshook__', 1.5 - 2j)
call(object(), '__subclasshook__', ('a', 'b'))
call(object(), '__subclasshook__', [('a', 1), 'bc'])
call(object(), '__subclasshook__', {1, 2})
call(object(), '__subclasshook__', frozenset('a'))
call(object(), '__subclasshook__', xrange(3))
