# py27: each
import __builtin__
import array
import sys
inf = float('inf')
maxint = sys.maxint
class IntChild(int): pass
class LongChild(long): pass
class FloatChild(float): pass
class StrChild(str): pass
class UnicodeChild(unicode): pass
class TupleChild(tuple): pass
class ListChild(list): pass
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
Index = answering('Index', New, index=2)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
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
attribute(object(), '__class__')
call(object(), '__class__')
call(object(), '__class__', 1)
call(object(), '__class__', 1, 1)
call(object(), '__class__', nonsense=1)
call(object(), '__class__', [3, 1, 2], [3, 1, 2], file=[3, 1, 2])
attribute(object(), '__delattr__')
call(object(), '__delattr__')
call(object(), '__delattr__', None)
call(object(), '__delattr__', -maxint - 1)
call(object(), '__delattr__', '')
call(object(), '__delattr__', u'\xe9')
call(object(), '__delattr__', {'a': 1})
call(object(), '__delattr__', lambda *given: given)
call(object(), '__delattr__', Index())
call(object(), '__delattr__', bytearray('ab'))
call(object(), '__delattr__', Old())
call(object(), '__delattr__', -inf)
call(object(), '__delattr__', '\xff')
call(object(), '__delattr__', u'')
call(object(), '__delattr__', u'a')
call(object(), '__delattr__', u'a\0')
call(object(), '__delattr__', u'\U0001f600\ud800')
call(object(), '__delattr__', [])
call(object(), '__delattr__', {1, 2})
call(object(), '__delattr__', frozenset('a'))
call(object(), '__delattr__', xrange(3))
call(object(), '__delattr__', iter('ab'))
call(object(), '__delattr__', generator(True))
call(object(), '__delattr__', slice(1, None))
call(object(), '__delattr__', buffer('ab'))
call(object(), '__delattr__', memoryview('ab'))
call(object(), '__delattr__', array.array('i', [1, 2]))
call(object(), '__delattr__', type('C', (object,), {}))
call(object(), '__delattr__', type(Old)('D', (), {}))
call(object(), '__delattr__', OldNumber())
call(object(), '__delattr__', IntChild(2))
call(object(), '__delattr__', LongChild(2))
call(object(), '__delattr__', FloatChild(2))
call(object(), '__delattr__', StrChild('a'))
call(object(), '__delattr__', UnicodeChild('a'))
call(object(), '__delattr__', TupleChild([1]))
call(object(), '__delattr__', ListChild([1]))
call(object(), '__delattr__', DictChild(a=1))
call(object(), '__delattr__', '__class__')
