import __builtin__
import sys
maxint = sys.maxint
class IntChild(int): pass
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
class Old:
    pass
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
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
call(buffer(''), '__class__', u'\U0001f600\ud800', -1)
call(buffer(''), '__class__', 'a\0b', True)
call(buffer(''), '__class__', '', 1, -maxint - 1)
call(buffer(''), '__class__', bytearray('ab'), 0, 0)
call(buffer(''), '__class__', nonsense=1)
call(buffer(''), '__cmp__', buffer('ab'))
call(buffer(''), '__delitem__', None)
call(buffer(''), '__delslice__', [('a', 1), 'bc'], OldLiar())
call(buffer(''), '__delslice__', 0, 255)
call(buffer(''), '__delslice__', 256, None)
call(buffer(''), '__getitem__', None)
call(buffer(''), '__getitem__', 0)
call(buffer(''), '__getitem__', 1)
call(buffer(''), '__getitem__', -1)
call(buffer(''), '__getitem__', 2 ** 64)
call(buffer(''), '__getitem__', slice(1, None))
call(buffer(''), '__getitem__', slice(None, None, -2))
call(buffer(''), '__getslice__', 256, 256)
call(buffer(''), '__getslice__', 1, 1)
call(buffer(''), '__getslice__', 255, -2 ** 31 - 1)
call(buffer(''), '__getslice__', 0, -maxint - 1)
call(buffer(''), '__getslice__', OldNumber(), -1)
call(buffer(''), '__hash__')
call(buffer(''), '__setslice__', 3, 0, -1)
call(buffer('abcd', 1), '__add__', '')
call(buffer('abcd', 1), '__cmp__', buffer('ab'))
call(buffer('abcd', 1), '__getitem__', slice(None, None, -2))
call(buffer('abcd', 1), '__getslice__', 256, 0)
call(buffer('abcd', 1), '__getslice__', 3, IntChild(2))
call(buffer('abcd', 1), '__mul__', 0)
call(buffer('abcd', 1), '__mul__', 1)
call(buffer('abcd', 1), '__mul__', -1)
call(buffer('abcd', 1), '__mul__', maxint)
attribute(buffer(bytearray('abc'), 0, 2), '__add__')
call(buffer(bytearray('abc'), 0, 2), '__cmp__', buffer('ab'))
call(buffer(bytearray('abc'), 0, 2), '__mul__', maxint)
call(memoryview('abc'), '__class__')
call(memoryview('abc'), '__class__', None)
call(memoryview('abc'), '__delitem__', None)
call(memoryview('abc'), '__eq__', None)
call(memoryview('abc'), '__eq__', '')
call(memoryview('abc'), '__eq__', 'a')
call(memoryview('abc'), '__eq__', ' 12 ')
call(memoryview('abc'), '__eq__', '\xff')
call(memoryview('abc'), '__ge__', None)
call(memoryview('abc'), '__getitem__', None)
call(memoryview('abc'), '__getitem__', 0)
call(memoryview('abc'), '__getitem__', 1)
call(memoryview('abc'), '__getitem__', -1)
call(memoryview('abc'), '__getitem__', 3)
