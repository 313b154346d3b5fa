import array
inf = float('inf')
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
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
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
call({}, '__class__', [3, 1, 2])
call({}, '__class__', {'a': 1})
call({}, '__class__', [('a', 1), 'bc'])
call({}, '__class__', generator(True))
call({}, '__class__', Mapping())
call({}, '__class__', 1, 1)
call({}, '__class__', nonsense=1)
call({}, '__class__', line_buffering=[3, 1, 2])
call({}, '__class__', hour=1)
call({}, '__cmp__', {'a': 1})
call({}, '__cmp__', {})
call({}, '__contains__', None)
call({}, '__contains__', 0)
call({}, '__contains__', -1)
call({}, '__contains__', '')
call({}, '__contains__', [3, 1, 2])
call({}, '__contains__', lambda *given: given)
call({}, '__contains__', Index())
call({}, '__contains__', Raiser())
call({}, '__contains__', bytearray('ab'))
call({}, '__contains__', Old())
call({}, '__contains__', 0L)
call({}, '__contains__', -2.0)
call({}, '__contains__', frozenset('a'))
call({}, '__contains__', slice(1, None))
call({}, '__contains__', len)
call({}, '__contains__', Liar())
call({}, '__contains__', OldLiar())
call({}, '__delitem__', None)
call({}, '__delitem__', 0)
call({}, '__delitem__', -1)
call({}, '__delitem__', [3, 1, 2])
call({}, '__delitem__', 0L)
call({}, '__eq__', {'a': 1})
call({}, '__eq__', {})
call({}, '__getitem__', 0)
call({}, '__getitem__', -1)
call({}, '__getitem__', [3, 1, 2])
call({}, '__ne__', {'a': 1})
call({}, '__ne__', {})
call({}, '__setitem__', [('a', 1), 'bc'], Raiser())
call({}, '__setitem__', TupleChild([1]), 3)
call({}, '__setitem__', KeyError, [('a', 1), 'bc'])
call({}, '__setitem__', u'', inf)
call({}, '__setitem__', Sequence(), 2 ** 31)
call({}, '__setitem__', 0, '')
call({}, '__setitem__', type('C', (object,), {}), array.array('i', [1, 2]))
call({}, '__setitem__', -2.0, 5L)
call({}, '__setitem__', KeyError, u'a\0')
call({}, '__setitem__', (), 10 ** 400)
call({}, 'clear')
call({}, 'copy')
call({}, 'fromkeys', None)
call({}, 'fromkeys', '')
call({}, 'fromkeys', 'a')
call({}, 'fromkeys', {'a': 1})
call({}, 'fromkeys', {1, 2})
call({}, 'get', None)
