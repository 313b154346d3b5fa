import array
import operator
import sys
maxint = sys.maxint
class IntChild(int): pass
class LongChild(long): pass
class FloatChild(float): pass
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
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
Int = answering('Int', New, int=2)
Float = answering('Float', New, float=2.5)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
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
call(operator, '__ge__', Raiser(), 'real')
call(operator, '__getitem__', 1.5, '\xff')
call(operator, '__getitem__', Float(), 'a.b')
call(operator, '__getitem__', New(), KeyError(1))
call(operator, '__getitem__', xrange(3), Float())
call(operator, '__getitem__', Mapping(), u'a\0')
call(operator, '__getitem__', KeyError(1), lambda *given: given)
call(operator, '__getitem__', Mapping(), u'')
call(operator, '__getslice__', -maxint - 1, -maxint - 1, 3)
call(operator, '__getslice__', Index(), maxint, 1)
call(operator, '__getslice__', Raiser(), 1, 1)
call(operator, '__getslice__', Old(), 3, 1)
call(operator, '__getslice__', 'a', -1, 1)
call(operator, '__gt__', len, u'')
call(operator, '__gt__', Old(), OldLiar())
call(operator, '__iadd__', 0, None)
call(operator, '__iadd__', IntChild(2), u'')
call(operator, '__iadd__', u'\U0001f600\ud800', FloatChild(2))
call(operator, '__iadd__', slice(1, None), 10 ** 400)
call(operator, '__iadd__', OldLiar(), lambda *given: given)
call(operator, '__iadd__', [('a', 1), 'bc'], array.array('i', [1, 2]))
call(operator, '__iadd__', OldNumber(), -0.0)
call(operator, '__iand__', Liar(), 3)
call(operator, '__iand__', 0L, 2)
call(operator, '__iand__', (), True)
call(operator, '__iand__', {1, 2}, 2 ** 64)
call(operator, '__iand__', OldNumber(), u'\U0001f600\ud800')
call(operator, '__iand__', OldLiar(), Int())
call(operator, '__iand__', 256, -2 ** 31 - 1)
call(operator, '__iconcat__', '\xff', memoryview('ab'))
call(operator, '__iconcat__', 10 ** 400, LongChild(2))
call(operator, '__iconcat__', KeyError(1), 'ab')
call(operator, '__iconcat__', Mapping(), Sequence())
call(operator, '__idiv__', True, maxint)
call(operator, '__idiv__', KeyError, memoryview('ab'))
call(operator, '__idiv__', OldLiar(), 1)
call(operator, '__idiv__', OldNumber(), u'a')
