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
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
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
call(u' aB\tab\n\xe9', '__eq__', 'replace')
call(u' aB\tab\n\xe9', '__getitem__', slice(None, None, -2))
call(u' aB\tab\n\xe9', '__mul__', maxint)
call(u' aB\tab\n\xe9', '__mul__', 255)
call(u' aB\tab\n\xe9', '__ne__', '\xff')
call(u' aB\tab\n\xe9', '_formatter_parser')
call(u' aB\tab\n\xe9', 'capitalize')
call(u' aB\tab\n\xe9', 'center', maxint, u'')
call(u' aB\tab\n\xe9', 'encode', 'utf-8')
call(u' aB\tab\n\xe9', 'isalnum')
call(u' aB\tab\n\xe9', 'isdecimal')
call(u' aB\tab\n\xe9', 'isnumeric')
call(u' aB\tab\n\xe9', 'lower')
call(u' aB\tab\n\xe9', 'lstrip')
call(u' aB\tab\n\xe9', 'rsplit')
call(u' aB\tab\n\xe9', 'rstrip')
call(u' aB\tab\n\xe9', 'swapcase')
call(u' aB\tab\n\xe9', 'title')
call(u' aB\tab\n\xe9', 'translate', None)
call(u' aB\tab\n\xe9', 'translate', [3, 1, 2])
call(u' aB\tab\n\xe9', 'translate', {'a': 1})
call(u' aB\tab\n\xe9', 'translate', bytearray('ab'))
call(u' aB\tab\n\xe9', 'translate', xrange(3))
call(u' aB\tab\n\xe9', 'translate', buffer('ab'))
call(u' aB\tab\n\xe9', 'translate', memoryview('ab'))
call(u' aB\tab\n\xe9', 'translate', array.array('i', [1, 2]))
call(u' aB\tab\n\xe9', 'translate', Liar())
call(u' aB\tab\n\xe9', 'translate', Mapping())
call(u' aB\tab\n\xe9', 'translate', {97: None, 98: u'xy', 32: 65})
call(u' aB\tab\n\xe9', 'upper')
call(u'%s %c', '__mod__', ('a', 'b'))
call(u'%s %c', 'decode')
call(u'%s %c', 'decode', 'utf-8')
call(u'%#.*g', '__mod__', None)
call(u'%#.*g', '__mod__', 0)
call(u'%#.*g', '__mod__', 1)
call(u'%#.*g', '__mod__', -1)
call(u'%#.*g', '__mod__', maxint)
call(u'{0.real:{1}}', '__contains__', 'replace')
call(u'{0.real:{1}}', '_formatter_parser')
call(u'{0.real:{1}}', 'format')
call(u'{0.real:{1}}', 'format', None)
call(u'{0.real:{1}}', 'format', 0)
call(u'{0.real:{1}}', 'format', int)
call(u'{0.real:{1}}', 'format', type(Old)('D', (), {}))
call(u'{0.real:{1}}', 'format', 0.0, xrange(3))
call(u'{0.real:{1}}', 'format', 1, True)
call(u'{0.real:{1}}', 'format', 3, 0.0)
call(u'{0.real:{1}}', 'format', 2 ** 64, -1)
call(u'{0.real:{1}}', 'format', 7, ' ')
call(u'{0.real:{1}}', 'format', 0, OldNumber())
call(u'{0.real:{1}}', 'format', 0.0, 5e-324)
call(u'{0.real:{1}}', 'format', int, (1,))
call(u'{0.real:{1}}', 'format', 0j, 2)
call(u'{0.real:{1}}', 'format', maxint, u'b', 'a')
