# py27: each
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
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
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
call('', 'rfind', None)
call('', 'rfind', '')
call('', 'rindex', None)
call('', 'rindex', '')
call('', 'rindex', 'a')
call('', 'rjust', 0)
call('', 'rpartition', None)
call('', 'rpartition', 'a')
call('', 'rsplit')
call('', 'rsplit', 0)
call('', 'rsplit', '')
call('', 'rsplit', 'a')
call('', 'rsplit', bytearray('ab'), 0)
call('', 'rstrip')
call('', 'split')
call('', 'split', 0)
call('', 'split', '')
call('', 'split', 'a')
call('', 'split', u'\U0001f600\ud800', 0)
call('', 'splitlines')
call('', 'startswith', None)
call('', 'strip')
call('', 'swapcase')
call('', 'title')
call('', 'translate')
call('', 'translate', None)
call('', 'translate', 0)
call('', 'translate', '')
call('', 'translate', u'\xe9')
call('', 'translate', 'ab' * 128)
call('', 'translate', 'ab' * 128, Liar())
call('', 'translate', u'b', 'a\0b')
call('', 'translate', None, 'b')
call('', 'upper')
call('', 'zfill', 0)
call('', 'zfill', maxint)
call(' aB\tab\n\xe9', '__add__', '')
call(' aB\tab\n\xe9', '__add__', u'\xe9')
call(' aB\tab\n\xe9', '__add__', u'')
call(' aB\tab\n\xe9', '__contains__', u'\xe9')
call(' aB\tab\n\xe9', '__getitem__', slice(None, None, -2))
call(' aB\tab\n\xe9', '__mod__', ())
call(' aB\tab\n\xe9', '__mul__', 0)
call(' aB\tab\n\xe9', '__mul__', maxint)
call(' aB\tab\n\xe9', '_formatter_parser')
