# py27: each
import __builtin__
import sys
maxint = sys.maxint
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
@named
class Old:
    pass
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
OldLiar = answering('OldLiar', Old, **dict.fromkeys(SPECIAL, ()))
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
attribute(BytearrayChild('ab'), '__add__')
attribute(buffer(''), '__add__')
call(buffer(''), '__add__', None)
call(buffer(''), '__add__', '')
call(buffer(''), '__add__', u'\xe9')
call(buffer(''), '__class__', None)
call(buffer(''), '__class__', '')
call(buffer(''), '__class__', bytearray('ab'))
call(buffer(''), '__class__', buffer('ab'))
call(buffer(''), '__class__', '', -7)
call(buffer(''), '__class__', '', 1, -maxint - 1)
call(buffer(''), '__class__', nonsense=1)
call(buffer(''), '__cmp__', buffer('ab'))
call(buffer(''), '__delitem__', None)
call(buffer(''), '__delslice__', [('a', 1), 'bc'], OldLiar())
call(buffer(''), '__delslice__', 0, 255)
call(buffer(''), '__delslice__', 256, None)
call(buffer(''), '__getitem__', None)
call(buffer(''), '__getitem__', -1)
call(buffer(''), '__getitem__', 2 ** 64)
call(buffer(''), '__getitem__', slice(1, None))
call(buffer(''), '__getitem__', slice(None, None, -2))
call(buffer(''), '__getslice__', 256, 256)
call(buffer(''), '__hash__')
call(buffer(''), '__setslice__', 3, 0, -1)
call(buffer('abcd', 1), '__add__', '')
call(buffer('abcd', 1), '__cmp__', buffer('ab'))
call(buffer('abcd', 1), '__getitem__', slice(None, None, -2))
call(buffer('abcd', 1), '__mul__', 0)
call(buffer('abcd', 1), '__mul__', 1)
call(buffer('abcd', 1), '__mul__', maxint)
call(memoryview('abc'), '__class__')
call(memoryview('abc'), '__class__', None)
call(memoryview('abc'), '__delitem__', None)
call(memoryview('abc'), '__eq__', None)
call(memoryview('abc'), '__eq__', '')
call(memoryview('abc'), '__ge__', None)
call(memoryview('abc'), '__getitem__', None)
call(memoryview('abc'), '__getitem__', 0)
call(memoryview('abc'), '__getitem__', Raiser())
call(memoryview('abc'), '__getitem__', slice(1, None))
call(memoryview('abc'), '__getitem__', slice(None, None, -2))
attribute(memoryview('abc'), 'format')
attribute(memoryview('abc'), 'itemsize')
attribute(memoryview('abc'), 'readonly')
