# py27: each
import __builtin__
import _collections
import sys
maxint = sys.maxint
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
call(SystemExit(1), '__class__')
call(SystemExit(1), '__class__', New(), Old())
call(SystemExit(1), '__class__', nonsense=1)
call(BaseException(), '__format__', '')
call(BaseException(), '__format__', u'\xe9')
call(KeyError('a', u'\xe9'), '__format__', '')
call(KeyError('a', u'\xe9'), '__unicode__')
call(IOError(2, 'a', 'b'), '__format__', '')
call(IOError(2, 'a', 'b'), '__reduce__')
call(SyntaxError('m', ('f', 1, 2, 't')), '__format__', '')
call(UnicodeEncodeError('a', u'\xe9b', 0, 1, 'r'), '__class__', nonsense=1)
call(UnicodeEncodeError('a', u'\xe9b', 0, 1, 'r'), '__format__', '')
attribute(UnicodeEncodeError('a', u'\xe9b', 0, 1, 'r'), 'end')
attribute(UnicodeEncodeError('a', u'\xe9b', 0, 1, 'r'), 'end', 0, 0)
attribute(UnicodeEncodeError('a', u'\xe9b', 0, 1, 'r'), 'end', None)
attribute(UnicodeEncodeError('a', u'\xe9b', 0, 1, 'r'), 'end', 0)
call(UnicodeDecodeError('a', 'bc', 0, 2, 'r'), '__format__', '')
attribute(UnicodeTranslateError(u'a', 0, 1, 'r'), '__class__')
call(UnicodeTranslateError(u'a', 0, 1, 'r'), '__format__', '')
attribute(_collections.deque(), '__class__')
call(_collections.deque(), '__class__', None)
call(_collections.deque(), '__class__', '')
call(_collections.deque(), '__class__', 'a')
call(_collections.deque(), '__class__', [3, 1, 2])
call(_collections.deque(), '__class__', Old(), lambda *given: given)
call(_collections.deque(), '__class__', int, -maxint - 1)
call(_collections.deque(), '__class__', u'a', 5e-324)
call(_collections.deque(), '__class__', u'a\0', 1.5)
call(_collections.deque(), '__copy__')
call(_collections.deque(), '__delitem__', None)
call(_collections.deque(), '__delitem__', 0)
call(_collections.deque(), '__delitem__', -1)
call(_collections.deque(), '__eq__', None)
call(_collections.deque(), '__eq__', _collections.deque([1]))
call(_collections.deque(), '__ge__', _collections.deque([1]))
call(_collections.deque(), '__getitem__', 0)
call(_collections.deque(), '__getitem__', -1)
call(_collections.deque(), '__iadd__', None)
call(_collections.deque(), '__iadd__', '')
call(_collections.deque(), '__iter__')
call(_collections.deque(), '__reduce__')
call(_collections.deque(), '__reversed__')
call(_collections.deque(), '__setitem__', -7, Liar())
call(_collections.deque(), 'append', None)
call(_collections.deque(), 'appendleft', None)
