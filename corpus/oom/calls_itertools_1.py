# py27: each
import itertools
import sys
inf = float('inf')
nan = float('nan')
maxint = sys.maxint
class IntChild(int): pass
class StrChild(str): pass
class UnicodeChild(unicode): pass
class TupleChild(tuple): pass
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
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
Int = answering('Int', New, int=2)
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
call(itertools, 'combinations', '\xff', -maxint - 1)
call(itertools, 'combinations', KeyError(1), 2)
call(itertools, 'combinations', [('a', 1), 'bc'], 0)
call(itertools, 'combinations_with_replacement', 1.5, 2)
call(itertools, 'combinations_with_replacement', 'a\0b', 5L)
call(itertools, 'combinations_with_replacement', buffer('ab'), Int())
call(itertools, 'combinations_with_replacement', xrange(3), maxint)
call(itertools, 'compress', -7, Sequence())
call(itertools, 'compress', (), 2)
call(itertools, 'compress', '\xff', Sequence())
call(itertools, 'compress', KeyError(1), xrange(3))
call(itertools, 'cycle', None)
call(itertools, 'cycle', '')
call(itertools, 'cycle', 'a')
call(itertools, 'cycle', [3, 1, 2])
call(itertools, 'cycle', generator(True))
call(itertools, 'dropwhile', bytearray('ab'), StrChild('a'))
call(itertools, 'dropwhile', Index(), -1)
call(itertools, 'dropwhile', IntChild(2), {})
call(itertools, 'groupby', '')
call(itertools, 'ifilter', KeyError(1), (1,))
call(itertools, 'ifilter', inf, [])
call(itertools, 'ifilter', Liar(), ListChild([1]))
call(itertools, 'ifilter', int, [3, 1, 2])
call(itertools, 'ifilter', None, 'a\0b')
call(itertools, 'ifilterfalse', nan, KeyError(1))
call(itertools, 'imap')
call(itertools, 'imap', 2, OldLiar())
call(itertools, 'imap', TupleChild([1]), u'\U0001f600\ud800')
call(itertools, 'imap', len, UnicodeChild('a'))
call(itertools, 'imap', Ellipsis, Mapping())
call(itertools, 'imap', bool, 2, [(1, 2), (3,)])
call(itertools, 'imap', 'abb', '', ())
call(itertools, 'imap', bytearray('ab'), [(1, 2), (3,)], bytearray('ab'))
call(itertools, 'islice', [(1, 2), (3,)], IntChild(2))
call(itertools, 'islice', {'a': 1}, KeyError)
call(itertools, 'islice', 0, Int())
call(itertools, 'islice', 'a', -2.0)
call(itertools, 'islice', buffer('ab'), 3)
