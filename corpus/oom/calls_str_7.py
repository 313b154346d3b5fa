# py27: each
import sys
maxint = sys.maxint
class StrChild(str): pass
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
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
Float = answering('Float', New, float=2.5)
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
call('{}{!r:{}}', '_formatter_parser')
call('{}{!r:{}}', 'format')
call('{}{!r:{}}', 'format', None)
call('{}{!r:{}}', 'format', 0)
call('{}{!r:{}}', 'format', '')
call('{}{!r:{}}', 'format', u'\xe9')
call('{}{!r:{}}', 'format', Raiser())
call('{}{!r:{}}', 'format', Old())
call('{}{!r:{}}', 'format', Liar())
call('{}{!r:{}}', 'format', Float(), 10 ** 400)
call('{}{!r:{}}', 'format', {'a': 1}, [3, 1, 2], 7)
call('{}{!r:{}}', 'format', 2 ** 64, ['x', 'y'], -maxint - 1)
call('{}{!r:{}}', 'format', 'ascii', 'b', maxint)
call('{}{!r:{}}', 'format', bytearray('ab'), u'\xe9', 1.5)
call('{}{!r:{}}', 'format', 1, 3, 2 ** 64)
call('{}{!r:{}}', 'format', 'b', 1, 1.5)
call('{0[0]}{a}', '_formatter_parser')
call('{0[0]}{a}', 'format')
call('{0[0]}{a}', 'format', None)
call('{0[0]}{a}', 'format', '')
call('{0[0]}{a}', 'format', 'a')
call('{0[0]}{a}', 'format', {'a': 1})
call('{0[0]}{a}', 'format', Index())
call('{0[0]}{a}', 'format', bytearray('ab'))
call('{0[0]}{a}', 'format', Old())
call('{0[0]}{a}', 'format', [])
call('{0[0]}{a}', 'format', xrange(3))
call('{0[0]}{a}', 'format', TupleChild([1]))
call('{0[0]}{a}', 'format', ListChild([1]))
call('{0[0]}{a}', 'format', DictChild(a=1))
call('{0[0]}{a}', 'format', 'a', year='a')
call('{0[0]}{a}', 'format', 'a', a='a')
call(StrChild('ab'), 'center', 1)
call(StrChild('ab'), 'center', -maxint - 1)
call(StrChild('ab'), 'isalnum')
call(StrChild('ab'), 'isalpha')
call(StrChild('ab'), 'lstrip', 'ab' * 128)
call(StrChild('ab'), 'translate', None)
call(u'', '__add__', None)
call(u'', '__add__', bytearray('ab'))
call(u'', '__add__', '\xff')
call(u'', '__class__')
call(u'', '__class__', Raiser())
call(u'', '__class__', Old())
call(u'', '__class__', KeyError(1))
