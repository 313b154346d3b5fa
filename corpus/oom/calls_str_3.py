# py27: each
import array
import sys
nan = float('nan')
maxint = sys.maxint
class StrChild(str): pass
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
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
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
call('', 'islower')
call('', 'isspace')
call('', 'istitle')
call('', 'isupper')
call('', 'join', None)
call('', 'join', '')
call('', 'join', 'a')
call('', 'join', u'\xe9')
call('', 'join', [3, 1, 2])
call('', 'join', {'a': 1})
call('', 'join', Raiser())
call('', 'join', bytearray('ab'))
call('', 'join', 'ab')
call('', 'join', u'a\0')
call('', 'join', u'\U0001f600\ud800')
call('', 'join', (1,))
call('', 'join', xrange(3))
call('', 'join', generator(True))
call('', 'join', buffer('ab'))
call('', 'join', memoryview('ab'))
call('', 'join', array.array('i', [1, 2]))
call('', 'join', KeyError(1))
call('', 'join', Liar())
call('', 'join', Sequence())
call('', 'join', Mapping())
call('', 'join', StrChild('a'))
call('', 'ljust', 0)
call('', 'ljust', 1)
call('', 'ljust', 255, '\xff')
call('', 'lower')
call('', 'lstrip')
call('', 'lstrip', 0)
call('', 'lstrip', '')
call('', 'lstrip', u'\xe9')
call('', 'partition', None)
call('', 'partition', '')
call('', 'partition', 'a')
call('', 'partition', u'\xe9')
call('', 'replace', -1, buffer('ab'))
call('', 'replace', u'b', nan)
call('', 'replace', 'a', 1e308)
call('', 'replace', 'ab', u'b')
call('', 'replace', u'\xe9', u'\xe9')
call('', 'replace', ' ', 'utf-8', 0)
call('', 'replace', 'utf-16', 'b', maxint)
