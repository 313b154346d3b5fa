# py27: each
import __builtin__
import sys
nan = float('nan')
maxint = sys.maxint
class IntChild(int): pass
class StrChild(str): pass
class UnicodeChild(unicode): pass
class ListChild(list): pass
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
Float = answering('Float', New, float=2.5)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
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
call(__builtin__, 'cmp', Liar(), -2 ** 31 - 1)
call(__builtin__, 'cmp', Float(), Raiser())
call(__builtin__, 'coerce', ListChild([1]), iter('ab'))
call(__builtin__, 'coerce', u'a', u'\U0001f600\ud800')
call(__builtin__, 'coerce', -7, IntChild(2))
call(__builtin__, 'coerce', (), ())
call(__builtin__, 'coerce', Liar(), IntChild(2))
call(__builtin__, 'coerce', Raiser(), 0j)
call(__builtin__, 'compile', 3, 'real', 'real')
call(__builtin__, 'compile', -maxint - 1, 'eval', 'eval')
call(__builtin__, 'compile', 'real', 'file', 'eval')
call(__builtin__, 'complex', '1 + 1')
call(__builtin__, 'delattr', 5e-324, ())
call(__builtin__, 'delattr', int, '')
call(__builtin__, 'delattr', [], UnicodeChild('a'))
call(__builtin__, 'delattr', Liar(), ' 12 ')
call(__builtin__, 'delattr', Liar(), StrChild('a'))
call(__builtin__, 'divmod', type(Old)('D', (), {}), 0)
call(__builtin__, 'divmod', [], u'a')
call(__builtin__, 'divmod', nan, slice(None, None, -2))
call(__builtin__, 'divmod', 2 ** 63, OldLiar())
call(__builtin__, 'divmod', lambda *given: given, Raiser())
call(__builtin__, 'divmod', OldLiar(), slice(1, None))
call(__builtin__, 'eval', None)
call(__builtin__, 'eval', '')
call(__builtin__, 'eval', 'a')
call(__builtin__, 'eval', u'\xe9')
call(__builtin__, 'eval', 'ab')
call(__builtin__, 'eval', ' 12 ')
call(__builtin__, 'eval', 'a\0b')
call(__builtin__, 'eval', '\xff')
call(__builtin__, 'eval', u'\U0001f600\ud800')
call(__builtin__, 'eval', '1 + 1')
call(__builtin__, 'eval', 'eval')
call(__builtin__, 'eval', 'file')
call(__builtin__, 'eval', 'r')
call(__builtin__, 'eval', lambda *given: given, u'a\0')
call(__builtin__, 'eval', ('a', 'b'), nan)
call(__builtin__, 'eval', nan, Index())
call(__builtin__, 'eval', True, {'a': 1})
call(__builtin__, 'eval', 1.5 - 2j, OldNumber())
call(__builtin__, 'eval', Old(), lambda *given: given, u'\xe9')
call(__builtin__, 'eval', cmp, (), bytearray('ab'))
call(__builtin__, 'filter', -0.0, KeyError)
call(__builtin__, 'filter', 1e308, ListChild([1]))
