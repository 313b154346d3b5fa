# py27: each
import __builtin__
import _collections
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
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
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
call(_collections.deque(), 'clear')
call(_collections.deque(), 'count', None)
call(_collections.deque(), 'extend', None)
call(_collections.deque(), 'extend', '')
call(_collections.deque(), 'extendleft', None)
call(_collections.deque(), 'extendleft', '')
attribute(_collections.deque(), 'maxlen')
call(_collections.deque(), 'pop')
call(_collections.deque(), 'popleft')
call(_collections.deque(), 'remove', None)
call(_collections.deque(), 'reverse')
call(_collections.deque(), 'rotate')
call(_collections.deque([1, 'a', 3], 3), '__copy__')
call(_collections.deque([1, 'a', 3], 3), '__delitem__', 0)
call(_collections.deque([1, 'a', 3], 3), '__delitem__', 1)
call(_collections.deque([1, 'a', 3], 3), '__ge__', _collections.deque([1]))
call(_collections.deque([1, 'a', 3], 3), '__getitem__', 0)
call(_collections.deque([1, 'a', 3], 3), '__init__')
call(_collections.deque([1, 'a', 3], 3), '__reduce__')
call(_collections.deque([1, 'a', 3], 3), '__reversed__')
call(_collections.deque([1, 'a', 3], 3), '__setitem__', 0L, Mapping())
call(_collections.deque([1, 'a', 3], 3), 'appendleft', None)
call(_collections.deque([1, 'a', 3], 3), 'clear')
call(_collections.deque([1, 'a', 3], 3), 'count', None)
call(_collections.deque([1, 'a', 3], 3), 'count', Raiser())
attribute(_collections.deque([1, 'a', 3], 3), 'maxlen')
call(_collections.deque([1, 'a', 3], 3), 'pop')
call(_collections.deque([1, 'a', 3], 3), 'popleft')
call(_collections.deque([1, 'a', 3], 3), 'remove', None)
call(_collections.deque([1, 'a', 3], 3), 'remove', 1)
call(_collections.deque([1, 'a', 3], 3), 'remove', Raiser())
call(_collections.deque([1, 'a', 3], 3), 'reverse')
attribute(_collections.defaultdict(), '__class__')
call(_collections.defaultdict(), '__class__', None)
call(_collections.defaultdict(), '__class__', 0)
call(_collections.defaultdict(), '__class__', Raiser())
call(_collections.defaultdict(), '__copy__')
call(_collections.defaultdict(), '__getitem__', None)
attribute(_collections.defaultdict(), 'default_factory', [3, 1, 2])
attribute(_collections.defaultdict(), 'default_factory', {'a': 1})
attribute(_collections.defaultdict(), 'default_factory', {1, 2})
attribute(_collections.defaultdict(list, a=1), '__class__')
