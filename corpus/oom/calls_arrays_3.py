# py27: each
import __builtin__
import array
import sys
maxint = sys.maxint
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
call(array.array('i', [3, 1, 2]), 'pop')
call(array.array('i', [3, 1, 2]), 'pop', 3)
call(array.array('i', [3, 1, 2]), 'remove', None)
call(array.array('i', [3, 1, 2]), 'remove', 1)
call(array.array('i', [3, 1, 2]), 'remove', Raiser())
call(array.array('i', [3, 1, 2]), 'reverse')
call(array.array('i', [3, 1, 2]), 'tofile', None)
call(array.array('i', [3, 1, 2]), 'tostring')
call(array.array('i', [3, 1, 2]), 'tounicode')
attribute(array.array('i', [3, 1, 2]), 'typecode')
call(array.array('c', 'ab'), '__add__', array.array('i', [1, 2]))
call(array.array('c', 'ab'), '__contains__', None)
call(array.array('c', 'ab'), '__eq__', array.array('i', [1, 2]))
call(array.array('c', 'ab'), '__iadd__', array.array('i', [1, 2]))
call(array.array('c', 'ab'), '__setitem__', -1, -10 ** 30)
call(array.array('c', 'ab'), '__setitem__', slice(1, None), array.array('i', [1, 2]))
call(array.array('c', 'ab'), '__setitem__', 0, 'u')
call(array.array('c', 'ab'), 'append', '')
call(array.array('c', 'ab'), 'byteswap')
call(array.array('c', 'ab'), 'insert', -7, StrChild('a'))
attribute(array.array('u', u'ab'), '__add__')
call(array.array('u', u'ab'), '__contains__', None)
call(array.array('u', u'ab'), '__setitem__', 1, u'')
call(array.array('u', u'ab'), 'append', u'\xe9')
call(array.array('u', u'ab'), 'fromunicode', u'\xe9')
call(array.array('B'), '__contains__', None)
call(array.array('B'), '__delitem__', slice(None, None, -2))
call(array.array('B'), '__ge__', array.array('i', [1, 2]))
call(array.array('B'), '__getitem__', slice(1, None))
call(array.array('B'), '__reduce__')
call(array.array('B'), 'append', None)
call(array.array('B'), 'append', 0)
call(array.array('B'), 'byteswap')
call(array.array('B'), 'count', None)
call(array.array('B'), 'index', None)
call(array.array('B'), 'reverse')
attribute(array.array('f', [1.5]), '__add__')
call(array.array('f', [1.5]), '__imul__', maxint)
call(array.array('f', [1.5]), '__setitem__', 0L, {'a': 1})
call(array.array('f', [1.5]), '__setitem__', 0, 2 ** 31)
call(array.array('f', [1.5]), '__setitem__', -1, Int())
call(array.array('f', [1.5]), 'append', 2 ** 64)
call(array.array('f', [1.5]), 'append', Raiser())
call(array.array('f', [1.5]), 'append', Liar())
