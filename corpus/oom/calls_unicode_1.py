# py27: each
import sys
maxint = sys.maxint
class UnicodeChild(unicode): pass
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
call(u'', '__class__', KeyError(1), 'b')
call(u'', '__class__', u'b', 'ascii')
call(u'', '__contains__', None)
call(u'', '__eq__', None)
call(u'', '__eq__', '')
call(u'', '__eq__', u'\xe9')
call(u'', '__eq__', bytearray('ab'))
call(u'', '__eq__', u'')
call(u'', '__format__', 'ab')
call(u'', '__ge__', '\xff')
call(u'', '__getitem__', slice(1, None))
call(u'', '__hash__')
call(u'', '__mod__', None)
call(u'', '__rmod__', None)
call(u'', '_formatter_parser')
call(u'', 'capitalize')
call(u'', 'center', 0)
call(u'', 'center', 1)
call(u'', 'center', maxint)
call(u'', 'center', 0, '\xff')
call(u'', 'center', 5L, 'utf-8')
call(u'', 'center', -1, UnicodeChild('a'))
call(u'', 'decode')
call(u'', 'decode', 'utf-8')
call(u'', 'decode', 'utf-16')
call(u'', 'encode')
call(u'', 'isdecimal')
call(u'', 'isnumeric')
call(u'', 'join', 'a')
call(u'', 'join', [3, 1, 2])
call(u'', 'join', '\xff')
call(u'', 'join', u'a\0')
call(u'', 'join', 'ab' * 128)
call(u'', 'translate', None)
call(u' aB\tab\n\xe9', '__add__', '')
call(u' aB\tab\n\xe9', '__eq__', '\xff')
call(u' aB\tab\n\xe9', '__getitem__', slice(None, None, -2))
call(u' aB\tab\n\xe9', '_formatter_parser')
call(u' aB\tab\n\xe9', 'capitalize')
call(u' aB\tab\n\xe9', 'encode', 'utf-8')
call(u' aB\tab\n\xe9', 'isdecimal')
call(u' aB\tab\n\xe9', 'isnumeric')
call(u' aB\tab\n\xe9', 'lower')
call(u' aB\tab\n\xe9', 'rsplit')
call(u' aB\tab\n\xe9', 'rstrip')
