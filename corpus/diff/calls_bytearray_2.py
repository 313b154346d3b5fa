import array
import sys
maxint = sys.maxint
class IntChild(int): pass
class LongChild(long): pass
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
call(bytearray(), '__setitem__', Int(), '61 62')
call(bytearray(), '__setitem__', slice(None, None, -2), 2 ** 63)
call(bytearray(), '__setitem__', slice(None, None, -2), StrChild('a'))
call(bytearray(), 'append', None)
call(bytearray(), 'append', 0)
call(bytearray(), 'append', 1)
call(bytearray(), 'append', -1)
call(bytearray(), 'append', 2 ** 64)
call(bytearray(), 'append', '')
call(bytearray(), 'append', Index())
call(bytearray(), 'append', Raiser())
call(bytearray(), 'append', 255)
call(bytearray(), 'append', 256)
call(bytearray(), 'append', 0L)
call(bytearray(), 'append', 'ab')
call(bytearray(), 'capitalize')
call(bytearray(), 'center', 0)
call(bytearray(), 'decode')
call(bytearray(), 'endswith', None)
call(bytearray(), 'extend', None)
call(bytearray(), 'extend', '')
call(bytearray(), 'extend', u'\xe9')
call(bytearray(), 'extend', ())
call(bytearray(), 'extend', [3, 1, 2])
call(bytearray(), 'extend', {'a': 1})
call(bytearray(), 'extend', xrange(3))
call(bytearray(), 'fromhex', None)
call(bytearray(), 'fromhex', '')
call(bytearray(), 'fromhex', 'a')
call(bytearray(), 'fromhex', bytearray('ab'))
call(bytearray(), 'fromhex', 'ab')
call(bytearray(), 'fromhex', ' 12 ')
call(bytearray(), 'fromhex', memoryview('ab'))
call(bytearray(), 'fromhex', array.array('i', [1, 2]))
call(bytearray(), 'fromhex', 'hex')
call(bytearray(), 'index', 'a')
call(bytearray(), 'insert', 1, [3, 1, 2])
call(bytearray(), 'insert', LongChild(2), IntChild(2))
call(bytearray(), 'insert', 2 ** 31, 0L)
call(bytearray(), 'insert', maxint, 1)
call(bytearray(), 'insert', True, 0L)
call(bytearray(), 'insert', -7, OldNumber())
call(bytearray(), 'join', '')
call(bytearray(), 'join', 'a')
call(bytearray(), 'join', u'\xe9')
call(bytearray(), 'lstrip', 0)
call(bytearray(), 'partition', None)
call(bytearray(), 'partition', '')
call(bytearray(), 'partition', 'a')
call(bytearray(), 'pop')
call(bytearray(), 'pop', 0)
call(bytearray(), 'pop', 1)
call(bytearray(), 'remove', None)
call(bytearray(), 'remove', 0)
call(bytearray(), 'remove', 1)
call(bytearray(), 'replace', 'ab' * 128, Sequence())
call(bytearray(), 'reverse')
