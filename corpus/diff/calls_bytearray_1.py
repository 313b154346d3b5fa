import __builtin__
import sys
maxint = sys.maxint
class StrChild(str): pass
class UnicodeChild(unicode): pass
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
@named
class Old:
    pass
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
call(u'{0.real:{1}}', 'format', -1, -1, u'\xe9')
call(u'{0.real:{1}}', 'upper')
call(UnicodeChild('ab'), '__class__')
call(UnicodeChild('ab'), '__class__', 'hex', 'utf-16', '')
call(UnicodeChild('ab'), '__hash__')
call(UnicodeChild('ab'), 'center', -maxint - 1)
call(UnicodeChild('ab'), 'lower')
attribute(bytearray(), '__add__')
call(bytearray(), '__add__', None)
call(bytearray(), '__add__', '')
call(bytearray(), '__add__', 'a')
call(bytearray(), '__class__', None)
call(bytearray(), '__class__', 0)
call(bytearray(), '__class__', 1)
call(bytearray(), '__class__', -1)
call(bytearray(), '__class__', 2 ** 64)
call(bytearray(), '__class__', 1.5)
call(bytearray(), '__class__', '')
call(bytearray(), '__class__', 'a')
call(bytearray(), '__class__', u'\xe9')
call(bytearray(), '__class__', ())
call(bytearray(), '__class__', [3, 1, 2])
call(bytearray(), '__class__', {'a': 1})
call(bytearray(), '__class__', bytearray('ab'))
call(bytearray(), '__class__', Old())
call(bytearray(), '__class__', (1,))
call(bytearray(), '__class__', [('a', 1), 'bc'])
call(bytearray(), '__class__', xrange(3))
call(bytearray(), '__class__', [], StrChild('a'))
call(bytearray(), '__class__', 'a\0b', 'utf-16')
call(bytearray(), '__class__', 'a', 'utf-16', 'ascii')
call(bytearray(), '__class__', source=1)
call(bytearray(), '__contains__', None)
call(bytearray(), '__contains__', 0)
call(bytearray(), '__contains__', 1)
call(bytearray(), '__contains__', -1)
call(bytearray(), '__contains__', 2 ** 64)
call(bytearray(), '__contains__', 1.5)
call(bytearray(), '__contains__', 255)
call(bytearray(), '__contains__', 256)
call(bytearray(), '__delitem__', None)
call(bytearray(), '__delitem__', 0)
call(bytearray(), '__delitem__', 1)
call(bytearray(), '__delitem__', -1)
call(bytearray(), '__delitem__', 2 ** 64)
call(bytearray(), '__delitem__', 1.5)
call(bytearray(), '__delitem__', slice(1, None))
call(bytearray(), '__delitem__', slice(None, None, -2))
call(bytearray(), '__eq__', None)
call(bytearray(), '__eq__', '')
call(bytearray(), '__eq__', u'\xe9')
call(bytearray(), '__eq__', Old())
call(bytearray(), '__eq__', type(Old)('D', (), {}))
call(bytearray(), '__getitem__', slice(1, None))
call(bytearray(), '__iadd__', None)
call(bytearray(), '__imul__', 0)
call(bytearray(), '__imul__', 1)
call(bytearray(), '__imul__', -1)
call(bytearray(), '__iter__')
call(bytearray(), '__le__', None)
call(bytearray(), '__mul__', 0)
call(bytearray(), '__ne__', None)
call(bytearray(), '__reduce__')
call(bytearray(), '__reduce_ex__')
