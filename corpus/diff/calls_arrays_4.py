import __builtin__
import array
import sys
inf = float('inf')
maxint = sys.maxint
class FloatChild(float): pass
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
def attribute(o, name, *a):
    call(__builtin__, ('getattr', 'setattr', 'delattr')[len(a)], o, name, *a[:len(a) % 2])
    call(__builtin__, 'getattr', o, name)
call(array.array('B'), '__delitem__', slice(None, None, -2))
call(array.array('B'), '__eq__', array.array('i', [1]))
call(array.array('B'), '__ge__', array.array('i', [1, 2]))
call(array.array('B'), '__ge__', array.array('i', [1]))
call(array.array('B'), '__getitem__', -1)
call(array.array('B'), '__getitem__', slice(1, None))
call(array.array('B'), '__imul__', 0)
call(array.array('B'), '__le__', array.array('i', [1, 2]))
call(array.array('B'), '__reduce__')
call(array.array('B'), 'append', None)
call(array.array('B'), 'append', 0)
call(array.array('B'), 'append', 1)
call(array.array('B'), 'append', -1)
call(array.array('B'), 'append', 255)
call(array.array('B'), 'append', 0L)
call(array.array('B'), 'byteswap')
call(array.array('B'), 'count', None)
call(array.array('B'), 'index', None)
call(array.array('B'), 'pop')
call(array.array('B'), 'reverse')
attribute(array.array('f', [1.5]), '__add__')
call(array.array('f', [1.5]), '__contains__', None)
call(array.array('f', [1.5]), '__eq__', array.array('i', [1]))
call(array.array('f', [1.5]), '__getslice__', 2, 255)
call(array.array('f', [1.5]), '__imul__', 0)
call(array.array('f', [1.5]), '__imul__', 1)
call(array.array('f', [1.5]), '__imul__', maxint)
call(array.array('f', [1.5]), '__reduce__')
call(array.array('f', [1.5]), '__setitem__', 0L, {'a': 1})
call(array.array('f', [1.5]), '__setitem__', 0, 2 ** 31)
call(array.array('f', [1.5]), '__setitem__', -1, Int())
call(array.array('f', [1.5]), 'append', 2 ** 64)
call(array.array('f', [1.5]), 'append', Raiser())
call(array.array('f', [1.5]), 'append', Liar())
call(array.array('f', [1.5]), 'append', FloatChild(2))
call(array.array('f', [1.5]), 'byteswap')
call(array.array('f', [1.5]), 'count', None)
call(array.array('f', [1.5]), 'index', None)
call(array.array('f', [1.5]), 'insert', -1, -inf)
call(array.array('f', [1.5]), 'pop', 1)
attribute(array.array('L', [1]), '__add__')
call(array.array('L', [1]), '__contains__', FloatChild(2))
call(array.array('L', [1]), '__eq__', array.array('i', [1]))
call(array.array('L', [1]), 'append', -1)
call(array.array('L', [1]), 'append', 2 ** 64)
call(array.array('L', [1]), 'append', 0L)
call(array.array('L', [1]), 'append', 2 ** 63)
