import __builtin__
import array
class LongChild(long): pass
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
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Int = answering('Int', New, int=2)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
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
def attribute(o, name, *a):
    call(__builtin__, ('getattr', 'setattr', 'delattr')[len(a)], o, name, *a[:len(a) % 2])
    call(__builtin__, 'getattr', o, name)
call(array.array('i', [3, 1, 2]), 'append', 2 ** 64)
call(array.array('i', [3, 1, 2]), 'append', 2 ** 31)
call(array.array('i', [3, 1, 2]), 'append', -2 ** 31 - 1)
call(array.array('i', [3, 1, 2]), 'append', 0L)
call(array.array('i', [3, 1, 2]), 'byteswap')
call(array.array('i', [3, 1, 2]), 'count', None)
call(array.array('i', [3, 1, 2]), 'count', 1)
call(array.array('i', [3, 1, 2]), 'count', Raiser())
call(array.array('i', [3, 1, 2]), 'extend', None)
call(array.array('i', [3, 1, 2]), 'extend', '')
call(array.array('i', [3, 1, 2]), 'extend', 'a')
call(array.array('i', [3, 1, 2]), 'extend', [3, 1, 2])
call(array.array('i', [3, 1, 2]), 'fromfile', u'\U0001f600\ud800', OldNumber())
call(array.array('i', [3, 1, 2]), 'fromlist', None)
call(array.array('i', [3, 1, 2]), 'fromlist', [3, 1, 2])
call(array.array('i', [3, 1, 2]), 'fromlist', [])
call(array.array('i', [3, 1, 2]), 'fromlist', [('a', 1), 'bc'])
call(array.array('i', [3, 1, 2]), 'fromlist', ListChild([1]))
call(array.array('i', [3, 1, 2]), 'fromstring', None)
call(array.array('i', [3, 1, 2]), 'fromstring', 0)
call(array.array('i', [3, 1, 2]), 'fromstring', '')
call(array.array('i', [3, 1, 2]), 'fromstring', 'a')
call(array.array('i', [3, 1, 2]), 'fromstring', u'\xe9')
call(array.array('i', [3, 1, 2]), 'fromstring', bytearray('ab'))
call(array.array('i', [3, 1, 2]), 'fromstring', buffer('ab'))
call(array.array('i', [3, 1, 2]), 'fromunicode', None)
call(array.array('i', [3, 1, 2]), 'fromunicode', 0)
call(array.array('i', [3, 1, 2]), 'fromunicode', u'\xe9')
call(array.array('i', [3, 1, 2]), 'index', None)
call(array.array('i', [3, 1, 2]), 'index', 1)
call(array.array('i', [3, 1, 2]), 'index', 3)
call(array.array('i', [3, 1, 2]), 'index', Raiser())
call(array.array('i', [3, 1, 2]), 'insert', Int(), -2 ** 31 - 1)
call(array.array('i', [3, 1, 2]), 'insert', 255, -7)
call(array.array('i', [3, 1, 2]), 'insert', LongChild(2), OldNumber())
attribute(array.array('i', [3, 1, 2]), 'itemsize')
call(array.array('i', [3, 1, 2]), 'pop')
call(array.array('i', [3, 1, 2]), 'pop', 0)
call(array.array('i', [3, 1, 2]), 'pop', 1)
call(array.array('i', [3, 1, 2]), 'pop', 3)
