# py27: each
import array
import operator
import sys
maxint = sys.maxint
class IntChild(int): pass
class UnicodeChild(unicode): pass
class TupleChild(tuple): pass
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
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
Float = answering('Float', New, float=2.5)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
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
call(operator, '__contains__', DictChild(a=1), -maxint - 1)
call(operator, '__contains__', OldLiar(), len)
call(operator, '__delitem__', 0j, generator(True))
call(operator, '__delitem__', Index(), 'a')
call(operator, '__delitem__', 'a', -10 ** 30)
call(operator, '__delitem__', 'a', slice(None, None, -2))
call(operator, '__delitem__', OldNumber(), u'')
call(operator, '__delitem__', ' 12 ', -7)
call(operator, '__delitem__', array.array('i', [1, 2]), slice(None, None, -2))
call(operator, '__delslice__', 'real', maxint, 3)
call(operator, '__delslice__', None, -maxint - 1, -maxint - 1)
call(operator, '__delslice__', Old(), -maxint - 1, maxint)
call(operator, '__div__', 0j, OldNumber())
call(operator, '__div__', OldLiar(), 3)
call(operator, '__eq__', UnicodeChild('a'), 5e-324)
call(operator, '__floordiv__', 1.5 - 2j, 5e-324)
call(operator, '__floordiv__', lambda *given: given, u'')
call(operator, '__floordiv__', TupleChild([1]), OldNumber())
call(operator, '__floordiv__', OldLiar(), ListChild([1]))
call(operator, '__ge__', 2 ** 63, 3)
call(operator, '__ge__', Raiser(), 'real')
call(operator, '__getitem__', 1.5, '\xff')
call(operator, '__getitem__', Float(), 'a.b')
call(operator, '__getitem__', New(), KeyError(1))
call(operator, '__getitem__', xrange(3), Float())
call(operator, '__getitem__', Mapping(), u'a\0')
call(operator, '__getitem__', KeyError(1), lambda *given: given)
call(operator, '__getslice__', -maxint - 1, -maxint - 1, 3)
call(operator, '__getslice__', Index(), maxint, 1)
call(operator, '__getslice__', Raiser(), 1, 1)
call(operator, '__getslice__', Old(), 3, 1)
call(operator, '__gt__', len, u'')
call(operator, '__gt__', Old(), OldLiar())
call(operator, '__iadd__', 0, None)
call(operator, '__iadd__', IntChild(2), u'')
