import array
import operator
import sys
maxint = sys.maxint
class IntChild(int): pass
class LongChild(long): pass
class FloatChild(float): pass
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
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Float = answering('Float', New, float=2.5)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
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
call(operator, '__ifloordiv__', FloatChild(2), u'a\0')
call(operator, '__ifloordiv__', 2 ** 31, 1)
call(operator, '__ifloordiv__', xrange(3), 3)
call(operator, '__ifloordiv__', OldLiar(), 2 ** 64)
call(operator, '__ifloordiv__', Old(), u'\U0001f600\ud800')
call(operator, '__ilshift__', ('a', 'b'), IntChild(2))
call(operator, '__ilshift__', IntChild(2), OldNumber())
call(operator, '__ilshift__', OldNumber(), Float())
call(operator, '__ilshift__', Raiser(), None)
call(operator, '__ilshift__', OldLiar(), KeyError)
call(operator, '__imod__', u'', 2 ** 64)
call(operator, '__imod__', type('C', (object,), {}), int)
call(operator, '__imod__', New(), Old())
call(operator, '__imod__', Old(), 5e-324)
call(operator, '__imul__', 0L, Mapping())
call(operator, '__imul__', 2 ** 31, 1.5)
call(operator, '__imul__', '\xff', (1,))
call(operator, '__imul__', LongChild(2), u'')
call(operator, '__imul__', [('a', 1), 'bc'], -2.0)
call(operator, '__imul__', ListChild([1]), Old())
call(operator, '__imul__', array.array('i', [1, 2]), iter('ab'))
call(operator, '__imul__', generator(True), ListChild([1]))
call(operator, '__imul__', -2.0, 'a\0b')
call(operator, '__imul__', bytearray('ab'), maxint)
call(operator, '__imul__', 'ab', ListChild([1]))
call(operator, '__imul__', OldLiar(), buffer('ab'))
call(operator, '__imul__', maxint, ListChild([1]))
call(operator, '__imul__', Float(), 1.5 - 2j)
call(operator, '__imul__', OldNumber(), OldLiar())
call(operator, '__imul__', OldNumber(), 0.0)
call(operator, '__imul__', 0, 'a')
call(operator, '__imul__', ' 12 ', Raiser())
call(operator, '__imul__', -1, '')
call(operator, '__imul__', '\xff', 2)
call(operator, '__index__', None)
call(operator, '__inv__', None)
call(operator, '__inv__', 0)
call(operator, '__inv__', Old())
call(operator, '__invert__', None)
call(operator, '__ior__', slice(None, None, -2), [3, 1, 2])
call(operator, '__ior__', 255, ListChild([1]))
