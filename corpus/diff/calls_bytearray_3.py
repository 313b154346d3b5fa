import __builtin__
import sys
maxint = sys.maxint
class IntChild(int): pass
class LongChild(long): pass
class UnicodeChild(unicode): pass
class BytearrayChild(bytearray): pass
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
Index = answering('Index', New, index=2)
Int = answering('Int', New, int=2)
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
call(bytearray(), 'rindex', 'a')
call(bytearray(), 'translate', None)
call(bytearray(' aB\tab\n\xe9'), '__delitem__', 0)
call(bytearray(' aB\tab\n\xe9'), '__delitem__', -1)
call(bytearray(' aB\tab\n\xe9'), '__delitem__', slice(1, None))
call(bytearray(' aB\tab\n\xe9'), '__delitem__', slice(None, None, -2))
call(bytearray(' aB\tab\n\xe9'), '__format__', u'\xe9')
call(bytearray(' aB\tab\n\xe9'), '__getitem__', slice(1, None))
call(bytearray(' aB\tab\n\xe9'), '__iadd__', '')
call(bytearray(' aB\tab\n\xe9'), '__iadd__', 'a')
call(bytearray(' aB\tab\n\xe9'), '__iadd__', bytearray('ab'))
call(bytearray(' aB\tab\n\xe9'), '__imul__', 3)
call(bytearray(' aB\tab\n\xe9'), '__imul__', maxint)
call(bytearray(' aB\tab\n\xe9'), '__imul__', Index())
call(bytearray(' aB\tab\n\xe9'), '__init__')
call(bytearray(' aB\tab\n\xe9'), '__init__', [3, 1, 2])
call(bytearray(' aB\tab\n\xe9'), '__init__', UnicodeChild('a'), 'utf-8')
call(bytearray(' aB\tab\n\xe9'), '__mul__', maxint)
call(bytearray(' aB\tab\n\xe9'), '__setitem__', 5L, Int())
call(bytearray(' aB\tab\n\xe9'), '__setitem__', slice(1, None), UnicodeChild('a'))
call(bytearray(' aB\tab\n\xe9'), '__setitem__', IntChild(2), 'a')
call(bytearray(' aB\tab\n\xe9'), '__setitem__', 0L, 0L)
call(bytearray(' aB\tab\n\xe9'), '__setitem__', -1, 'a')
call(bytearray(' aB\tab\n\xe9'), 'decode', 'ascii', 'replace')
call(bytearray(' aB\tab\n\xe9'), 'insert', 0L, 'a')
call(bytearray(' aB\tab\n\xe9'), 'partition', 'a')
call(bytearray(' aB\tab\n\xe9'), 'pop')
call(bytearray(' aB\tab\n\xe9'), 'remove', 'a')
call(bytearray(' aB\tab\n\xe9'), 'remove', ' ')
call(bytearray(' aB\tab\n\xe9'), 'replace', '', '\xff')
call(bytearray(' aB\tab\n\xe9'), 'reverse')
call(bytearray(' aB\tab\n\xe9'), 'rsplit', None, 2)
attribute(BytearrayChild('ab'), '__add__')
call(BytearrayChild('ab'), '__imul__', 0)
call(BytearrayChild('ab'), '__setitem__', 1, 1)
call(BytearrayChild('ab'), 'center', -maxint - 1)
call(BytearrayChild('ab'), 'insert', 1, 1)
call(BytearrayChild('ab'), 'reverse')
attribute(buffer(''), '__add__')
call(buffer(''), '__add__', None)
call(buffer(''), '__add__', '')
call(buffer(''), '__add__', u'\xe9')
call(buffer(''), '__class__', None)
call(buffer(''), '__class__', '')
call(buffer(''), '__class__', 'a')
call(buffer(''), '__class__', bytearray('ab'))
call(buffer(''), '__class__', buffer('ab'))
call(buffer(''), '__class__', '', -7)
call(buffer(''), '__class__', 'a', LongChild(2))
