import __builtin__
import _random
import _struct
import array
import sys
maxint = sys.maxint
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
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Float = answering('Float', New, float=2.5)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
def seeded():
    return _random.Random(27)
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
call(_struct.Struct('2s'), 'unpack', bytearray('ab'))
call(_struct.Struct('2s'), 'unpack_from', 'a', -1)
call(seeded(), '__class__', 0)
call(seeded(), '__class__', 1)
call(seeded(), '__class__', maxint)
call(seeded(), '__class__', 1.5)
call(seeded(), '__class__', '')
call(seeded(), '__class__', ())
call(seeded(), '__class__', [3, 1, 2])
call(seeded(), '__class__', 2 ** 31)
call(seeded(), '__class__', 5L)
call(seeded(), '__class__', -2.0)
call(seeded(), '__class__', '\xff')
call(seeded(), '__class__', ('a', 'b'))
call(seeded(), '__class__', seeded().getstate())
attribute(seeded(), '__delattr__')
call(seeded(), 'getrandbits', 0)
call(seeded(), 'getrandbits', 1)
call(seeded(), 'getrandbits', 2)
call(seeded(), 'getrandbits', 255)
call(seeded(), 'jumpahead', None)
call(seeded(), 'jumpahead', 0)
call(seeded(), 'jumpahead', -1)
call(seeded(), 'jumpahead', 5L)
call(seeded(), 'setstate', None)
call(seeded(), 'setstate', ())
call(seeded(), 'setstate', seeded().getstate())
attribute(array.array('i', [3, 1, 2]), '__add__')
call(array.array('i', [3, 1, 2]), '__add__', None)
call(array.array('i', [3, 1, 2]), '__add__', array.array('i', [1, 2]))
call(array.array('i', [3, 1, 2]), '__add__', array.array('i', [1]))
call(array.array('i', [3, 1, 2]), '__class__', None)
call(array.array('i', [3, 1, 2]), '__class__', '')
call(array.array('i', [3, 1, 2]), '__class__', 'a')
call(array.array('i', [3, 1, 2]), '__class__', u'\xe9')
call(array.array('i', [3, 1, 2]), '__class__', 'ab')
call(array.array('i', [3, 1, 2]), '__class__', 'h')
call(array.array('i', [3, 1, 2]), '__class__', '\xff', Float())
call(array.array('i', [3, 1, 2]), '__class__', 'a', xrange(3))
call(array.array('i', [3, 1, 2]), '__class__', 'u', 0.0)
call(array.array('i', [3, 1, 2]), '__class__', 'u', ' 12 ')
call(array.array('i', [3, 1, 2]), '__class__', 'u', ('a', 'b'))
call(array.array('i', [3, 1, 2]), '__contains__', None)
call(array.array('i', [3, 1, 2]), '__contains__', 1)
call(array.array('i', [3, 1, 2]), '__contains__', Raiser())
call(array.array('i', [3, 1, 2]), '__copy__')
call(array.array('i', [3, 1, 2]), '__delitem__', None)
call(array.array('i', [3, 1, 2]), '__delitem__', 0)
call(array.array('i', [3, 1, 2]), '__delitem__', 1)
