import sys
nan = float('nan')
maxint = sys.maxint
class IntChild(int): pass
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
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Int = answering('Int', New, int=2)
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
call('', 'replace', 'ascii', u'')
call('', 'replace', ' ', 'utf-8', 0)
call('', 'replace', 'utf-16', 'b', maxint)
call('', 'replace', 'a', 'b', 1)
call('', 'rfind', None)
call('', 'rfind', '')
call('', 'rfind', 'a')
call('', 'rfind', u'')
call('', 'rindex', None)
call('', 'rindex', '')
call('', 'rindex', 'a')
call('', 'rjust', 0)
call('', 'rjust', 1)
call('', 'rjust', 0L, 'ab')
call('', 'rjust', 1, '')
call('', 'rpartition', None)
call('', 'rpartition', 'a')
call('', 'rsplit')
call('', 'rsplit', 0)
call('', 'rsplit', '')
call('', 'rsplit', 'a')
call('', 'rsplit', StrChild('a'), 1)
call('', 'rsplit', bytearray('ab'), 0)
call('', 'rstrip')
call('', 'split')
call('', 'split', 0)
call('', 'split', '')
call('', 'split', 'a')
call('', 'split', u'\U0001f600\ud800', 0)
call('', 'split', bytearray('ab'), -maxint - 1)
call('', 'split', buffer('ab'), maxint)
call('', 'splitlines')
call('', 'startswith', None)
call('', 'startswith', '')
call('', 'startswith', 'a')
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
call('', 'zfill', 1)
call('', 'zfill', -1)
call('', 'zfill', maxint)
call(' aB\tab\n\xe9', '__add__', '')
call(' aB\tab\n\xe9', '__add__', 'a')
call(' aB\tab\n\xe9', '__add__', u'\xe9')
call(' aB\tab\n\xe9', '__add__', u'')
call(' aB\tab\n\xe9', '__contains__', 'a')
call(' aB\tab\n\xe9', '__contains__', u'\xe9')
call(' aB\tab\n\xe9', '__contains__', 'replace')
call(' aB\tab\n\xe9', '__ge__', '')
call(' aB\tab\n\xe9', '__ge__', 'replace')
call(' aB\tab\n\xe9', '__getitem__', slice(1, None))
call(' aB\tab\n\xe9', '__getitem__', slice(None, None, -2))
call(' aB\tab\n\xe9', '__getslice__', 256, 0L)
call(' aB\tab\n\xe9', '__getslice__', IntChild(2), Int())
