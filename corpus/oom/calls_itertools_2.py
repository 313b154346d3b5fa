# py27: each
import _struct
import array
import itertools
import sys
maxint = sys.maxint
class StrChild(str): pass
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
class Sequence(New):
    def __len__(self):
        return 2
    def __getitem__(self, index):
        return (1, 2)[index]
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
call(itertools, 'islice', 2 ** 64, None)
call(itertools, 'islice', bool, 2, -1)
call(itertools, 'islice', Raiser(), bool, 1)
call(itertools, 'islice', (), -1, None)
call(itertools, 'islice', [(1, 2), (3,)], 1, 1.5)
call(itertools, 'islice', 'abb', maxint, 1)
call(itertools, 'islice', bool, 1, 1, Index())
call(itertools, 'islice', Old(), None, None, [(1, 2), (3,)])
call(itertools, 'izip')
call(itertools, 'izip', None)
call(itertools, 'izip', '')
call(itertools, 'izip', 'a')
call(itertools, 'izip', Raiser())
call(itertools, 'izip', [('a', 1), 'bc'], frozenset('a'))
call(itertools, 'izip_longest')
call(itertools, 'izip_longest', '')
call(itertools, 'izip_longest', 'a')
call(itertools, 'izip_longest', generator(True))
call(itertools, 'izip_longest', (1,), u'a\0')
call(itertools, 'izip_longest', nonsense=1)
call(itertools, 'izip_longest', 1, fillvalue=1)
call(itertools, 'permutations', None)
call(itertools, 'permutations', '')
call(itertools, 'permutations', 'a')
call(itertools, 'permutations', [3, 1, 2])
call(itertools, 'permutations', buffer('ab'), -2.0)
call(itertools, 'permutations', [('a', 1), 'bc'], StrChild('a'))
call(itertools, 'starmap', -2 ** 31 - 1, array.array('i', [1, 2]))
call(itertools, 'starmap', Sequence(), [('a', 1), 'bc'])
call(itertools, 'starmap', bool, u'\U0001f600\ud800')
call(itertools, 'takewhile', Sequence(), StrChild('a'))
call(itertools, 'takewhile', lambda *given: given, [])
call(itertools, 'takewhile', bool, ' 12 ')
call(itertools, 'tee', None)
call(itertools, 'tee', ListChild([1]), 0)
call(itertools, 'tee', lambda *given: given, -2 ** 31 - 1)
call(_struct, '_clearcache')
call(_struct, 'calcsize', None)
call(_struct, 'calcsize', '')
call(_struct, 'error')
call(_struct, 'pack')
call(_struct, 'pack', None)
call(_struct, 'pack', '')
call(_struct, 'pack', '0l')
call(_struct, 'pack', 'f', 'f')
