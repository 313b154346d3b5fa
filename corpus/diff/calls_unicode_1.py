import sys
maxint = sys.maxint
class StrChild(str): pass
class UnicodeChild(unicode): pass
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
call('{0[0]}{a}', 'format', TupleChild([1]))
call('{0[0]}{a}', 'format', ListChild([1]))
call('{0[0]}{a}', 'format', DictChild(a=1))
call('{0[0]}{a}', 'format', 'a', year='a')
call('{0[0]}{a}', 'format', 'a', a='a')
call(StrChild('ab'), 'center', 1)
call(StrChild('ab'), 'center', -maxint - 1)
call(StrChild('ab'), 'count', bytearray('ab'))
call(StrChild('ab'), 'decode', 'utf-16')
call(StrChild('ab'), 'isalnum')
call(StrChild('ab'), 'isalpha')
call(StrChild('ab'), 'join', 'ab' * 128)
call(StrChild('ab'), 'lstrip', 'a')
call(StrChild('ab'), 'lstrip', 'ab' * 128)
call(StrChild('ab'), 'startswith', 'b')
call(StrChild('ab'), 'translate', None)
call(StrChild('ab'), 'translate', u'\xe9')
call(StrChild('ab'), 'zfill', 3)
call(u'', '__add__', None)
call(u'', '__add__', bytearray('ab'))
call(u'', '__add__', '\xff')
call(u'', '__add__', 'ab' * 128)
call(u'', '__class__')
call(u'', '__class__', Raiser())
call(u'', '__class__', Old())
call(u'', '__class__', KeyError(1))
call(u'', '__class__', KeyError(1), 'b')
call(u'', '__class__', u'b', 'ascii')
call(u'', '__contains__', None)
call(u'', '__eq__', None)
call(u'', '__eq__', '')
call(u'', '__eq__', 'a')
call(u'', '__eq__', u'\xe9')
call(u'', '__eq__', bytearray('ab'))
call(u'', '__eq__', u'')
call(u'', '__format__', 'ab')
call(u'', '__ge__', '\xff')
call(u'', '__getitem__', slice(1, None))
call(u'', '__hash__')
call(u'', '__le__', 'a')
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
call(u'', 'center', -1, u'a\0')
call(u'', 'decode')
call(u'', 'decode', 'utf-8')
call(u'', 'decode', 'utf-16')
call(u'', 'encode')
call(u'', 'isdecimal')
call(u'', 'isnumeric')
call(u'', 'join', 'a')
call(u'', 'join', [3, 1, 2])
call(u'', 'join', 'a\0b')
call(u'', 'join', '\xff')
call(u'', 'join', u'a\0')
call(u'', 'join', 'ab' * 128)
call(u'', 'lstrip', 0)
call(u'', 'replace', '', 'replace', maxint)
call(u'', 'swapcase')
call(u'', 'title')
call(u'', 'translate', None)
call(u'', 'upper')
call(u' aB\tab\n\xe9', '__add__', '')
call(u' aB\tab\n\xe9', '__eq__', '')
call(u' aB\tab\n\xe9', '__eq__', 'a')
call(u' aB\tab\n\xe9', '__eq__', ' 12 ')
call(u' aB\tab\n\xe9', '__eq__', '\xff')
