# py27: each
import array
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
call(' aB\tab\n\xe9', 'translate', None)
call(' aB\tab\n\xe9', 'translate', u'\xe9')
call(' aB\tab\n\xe9', 'translate', 'ab' * 128)
call(' aB\tab\n\xe9', 'translate', 'ab' * 128, 'a\0b')
call(' aB\tab\n\xe9', 'zfill', 0)
call(' aB\tab\n\xe9', 'zfill', 255)
call('%s %c', '__add__', u'\xe9')
call('%s %c', '__add__', u'')
call('%s %c', '__contains__', u'\xe9')
call('%s %c', '__contains__', u'a\0')
call('%s %c', '__mod__', None)
call('%s %c', '__mod__', '')
call('%s %c', '__mod__', u'\xe9')
call('%s %c', '__mod__', Raiser())
call('%s %c', '__mod__', ('a', 'b'))
call('%s %c', 'decode', 'utf-16')
call('%s %c', 'encode', 'utf-8')
call('%s %c', 'encode', 'utf-16')
call('%s %c', 'islower')
call('%s %c', 'lstrip', u'\xe9')
call('%s %c', 'replace', ' ', u'\xe9', 1)
call('%s %c', 'rsplit')
call('%s %c', 'rstrip', 'ascii')
call('%s %c', 'translate', u'\xe9')
call('%*.*d', '__mod__', None)
call('%*.*d', '__mod__', 0)
call('%*.*d', '__mod__', -1)
call('%(a)x', '__mod__', None)
call('%(a)x', '__mod__', [3, 1, 2])
call('%(a)x', '__mod__', {'a': 1})
call('%(a)x', '__mod__', Raiser())
call('%(a)x', '__mod__', bytearray('ab'))
call('%(a)x', '__mod__', Old())
call('%(a)x', '__mod__', {})
call('%(a)x', '__mod__', buffer('ab'))
call('%(a)x', '__mod__', memoryview('ab'))
call('%(a)x', '__mod__', array.array('i', [1, 2]))
call('%(a)x', '__mod__', Liar())
call('%(a)x', '__mod__', Sequence())
call('%(a)x', '__mod__', Mapping())
call('%(a)x', '__mod__', ListChild([1]))
call('%(a)x', '__mod__', DictChild(a=1))
call('%(a)x', 'partition', u'a')
call('%(a)x', 'replace', buffer('ab'), u'\U0001f600\ud800')
call('%(a)x', 'translate', 'ab' * 128, u'\U0001f600\ud800')
