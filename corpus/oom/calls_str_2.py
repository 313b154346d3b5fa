# py27: each
import sys
nan = float('nan')
maxint = sys.maxint
class UnicodeChild(unicode): pass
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
call('', '_formatter_parser')
call('', 'capitalize')
call('', 'center', 0)
call('', 'center', 1)
call('', 'center', -1)
call('', 'center', maxint)
call('', 'center', 0L, 'utf-8')
call('', 'center', maxint, nan)
call('', 'count', None)
call('', 'count', '')
call('', 'count', 'a')
call('', 'count', memoryview('ab'))
call('', 'count', 1e308, 1)
call('', 'count', 10 ** 400, 1.5)
call('', 'count', 'replace', slice(None, None, -2))
call('', 'count', 2 ** 64, 2 ** 63)
call('', 'count', TupleChild([1]), Raiser())
call('', 'count', 'replace', 7, -maxint - 1)
call('', 'decode')
call('', 'decode', None)
call('', 'decode', u'\xe9')
call('', 'decode', 'a\0b')
call('', 'decode', 'utf-8')
call('', 'decode', 'utf-16')
call('', 'decode', u'a', {97: None, 98: u'xy', 32: 65})
call('', 'encode')
call('', 'encode', 'utf-8')
call('', 'encode', 'utf-16')
call('', 'encode', 'utf-16', UnicodeChild('a'))
call('', 'endswith', None)
call('', 'endswith', '')
call('', 'endswith', ())
call('', 'endswith', (1,))
call('', 'endswith', ('a', 'b'))
call('', 'expandtabs')
call('', 'find', None)
call('', 'find', '')
call('', 'find', 'a')
call('', 'format')
call('', 'index', None)
call('', 'index', '')
call('', 'index', 'a')
call('', 'isalnum')
call('', 'isalpha')
call('', 'isdigit')
