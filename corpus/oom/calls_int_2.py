# py27: each
import sys
maxint = sys.maxint
class IntChild(int): pass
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
call(0, '__format__', '')
call(0, '__format__', 'a')
call(0, '__format__', u'\xe9')
call(0, '__format__', 'ab')
call(0, '__format__', ' 12 ')
call(0, '__format__', '\xff')
call(0, '__format__', UnicodeChild('a'))
call(0, '__format__', '0x1f')
call(0, '__format__', '>+08,.2f')
call(0, '__format__', '*^#7x')
call(0, '__format__', u'=5')
call(0, '__format__', '.3')
call(0, '__format__', 'c')
call(0, '__format__', '%')
call(0, '__getnewargs__')
call(0, '__hash__')
call(0, '__hex__')
call(0, '__invert__')
call(0, '__long__')
call(0, '__lshift__', None)
call(0, '__lshift__', 0)
call(0, '__lshift__', 1)
call(0, '__lshift__', -1)
call(0, '__mod__', None)
call(0, '__mod__', 0)
call(0, '__mod__', 1)
call(0, '__mul__', None)
call(0, '__mul__', 0)
call(0, '__neg__')
call(0, '__new__', KeyError)
call(0, '__nonzero__')
call(0, '__oct__')
call(0, '__or__', None)
call(0, '__or__', 0)
call(0, '__or__', maxint)
call(0, '__pow__', None)
call(0, '__pow__', 0)
call(0, '__pow__', 1)
call(0, '__pow__', -1)
call(0, '__pow__', 2)
call(0, '__pow__', {1, 2}, 0)
call(0, '__pow__', IntChild(2), '*^#7x')
call(0, '__pow__', -maxint - 1, slice(1, None))
call(0, '__pow__', 256, IntChild(2))
call(0, '__radd__', None)
