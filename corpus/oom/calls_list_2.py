# py27: each
import operator
import sys
maxint = sys.maxint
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
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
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
call([3, 'a', 1.5, 1], '__mul__', maxint)
call([3, 'a', 1.5, 1], '__reversed__')
call([3, 'a', 1.5, 1], '__setitem__', True, FloatChild(2))
call([3, 'a', 1.5, 1], '__setitem__', slice(None, None, -2), Index())
call([3, 'a', 1.5, 1], '__setslice__', 0, maxint, '')
call([3, 'a', 1.5, 1], 'count', None)
call([3, 'a', 1.5, 1], 'index', None)
call([3, 'a', 1.5, 1], 'index', 1)
call([3, 'a', 1.5, 1], 'index', Raiser())
call([3, 'a', 1.5, 1], 'insert', 3, 2 ** 31)
call([3, 'a', 1.5, 1], 'pop')
call([3, 'a', 1.5, 1], 'pop', 0)
call([3, 'a', 1.5, 1], 'remove', 1)
call([3, 'a', 1.5, 1], 'remove', Raiser())
call([3, 'a', 1.5, 1], 'reverse')
call([3, 'a', 1.5, 1], 'sort')
call([3, 'a', 1.5, 1], 'sort', 0)
call([3, 'a', 1.5, 1], 'sort', lambda *given: given)
call([3, 'a', 1.5, 1], 'sort', cmp)
call([3, 'a', 1.5, 1], 'sort', -1, KeyError)
call([3, 'a', 1.5, 1], 'sort', {}, 255)
call([3, 'a', 1.5, 1], 'sort', True, operator.neg)
call(ListChild([1]), '__imul__', maxint)
call(ListChild([1]), '__mul__', maxint)
call(ListChild([1]), 'append', None)
call(ListChild([1]), 'pop')
call(ListChild([1]), 'sort')
call({}, '__class__')
call({}, '__class__', None)
call({}, '__class__', '')
call({}, '__class__', 'a')
call({}, '__class__', [3, 1, 2])
call({}, '__class__', {'a': 1})
call({}, '__class__', [('a', 1), 'bc'])
call({}, '__class__', generator(True))
call({}, '__class__', Mapping())
call({}, '__class__', 1, 1)
call({}, '__class__', line_buffering=[3, 1, 2])
call({}, '__cmp__', {'a': 1})
call({}, '__cmp__', {})
call({}, '__contains__', None)
call({}, '__contains__', 0)
call({}, '__contains__', '')
call({}, '__contains__', [3, 1, 2])
call({}, '__contains__', lambda *given: given)
