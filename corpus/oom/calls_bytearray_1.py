# py27: each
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
@named
class Old:
    pass
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
Int = answering('Int', New, int=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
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
call(bytearray(), '__class__', bytearray('ab'))
call(bytearray(), '__class__', Old())
call(bytearray(), '__class__', [('a', 1), 'bc'])
call(bytearray(), '__class__', [], StrChild('a'))
call(bytearray(), '__class__', 'a\0b', 'utf-16')
call(bytearray(), '__class__', source=1)
call(bytearray(), '__contains__', None)
call(bytearray(), '__contains__', 0)
call(bytearray(), '__contains__', -1)
call(bytearray(), '__contains__', 2 ** 64)
call(bytearray(), '__contains__', 1.5)
call(bytearray(), '__delitem__', None)
call(bytearray(), '__delitem__', 0)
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
call(bytearray(), '__mul__', 0)
call(bytearray(), '__reduce__')
call(bytearray(), '__reduce_ex__')
call(bytearray(), '__setitem__', Int(), '61 62')
call(bytearray(), '__setitem__', slice(None, None, -2), 2 ** 63)
call(bytearray(), '__setitem__', slice(None, None, -2), StrChild('a'))
call(bytearray(), 'append', None)
call(bytearray(), 'append', 0)
call(bytearray(), 'append', -1)
call(bytearray(), 'append', 2 ** 64)
call(bytearray(), 'append', '')
call(bytearray(), 'append', Index())
call(bytearray(), 'append', Raiser())
call(bytearray(), 'capitalize')
call(bytearray(), 'center', 0)
call(bytearray(), 'decode')
call(bytearray(), 'endswith', None)
call(bytearray(), 'extend', None)
call(bytearray(), 'extend', '')
