# py27: each
import __builtin__
import sys
inf = float('inf')
nan = float('nan')
maxint = sys.maxint
class ComplexChild(complex): pass
class StrChild(str): pass
class UnicodeChild(unicode): pass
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
def attribute(o, name, *a):
    call(__builtin__, ('getattr', 'setattr', 'delattr')[len(a)], o, name, *a[:len(a) % 2])
    call(__builtin__, 'getattr', o, name)
call(0j, '__radd__', None)
call(0j, '__rdiv__', None)
call(0j, '__rdivmod__', None)
call(0j, '__rmul__', None)
call(0j, '__rpow__', None)
call(0j, '__rpow__', 10 ** 400)
call(0j, '__rsub__', None)
call(0j, '__rsub__', 0)
call(0j, '__rsub__', 10 ** 400)
call(0j, '__rsub__', 0j)
call(0j, '__rtruediv__', None)
call(0j, '__rtruediv__', 0)
call(0j, '__rtruediv__', 10 ** 400)
call(0j, '__rtruediv__', 0j)
call(0j, '__sub__', None)
call(0j, '__truediv__', None)
call(0j, '__truediv__', 1)
call(0j, '__truediv__', nan)
call(0j, '__truediv__', 1.5 - 2j)
call(0j, 'conjugate')
attribute(0j, 'imag')
attribute(0j, 'imag', 0, 0)
call(3 - 4j, '__eq__', 0)
call(3 - 4j, '__eq__', 1.5)
call(3 - 4j, '__pow__', -1)
call(3 - 4j, '__pow__', -maxint - 1)
call(3 - 4j, '__pow__', 1.5 - 2j)
call(3 - 4j, '__rpow__', 1e308)
call(complex(inf, nan), '__pow__', -1)
call(ComplexChild(1j), '__pos__')
attribute(ComplexChild(1j), 'imag')
attribute(ComplexChild(1j), 'imag', 0, 0)
call('', '__add__', None)
call('', '__add__', '')
call('', '__add__', u'\xe9')
call('', '__add__', bytearray('ab'))
call('', '__add__', StrChild('a'))
call('', '__add__', UnicodeChild('a'))
call('', '__add__', 'ab' * 128)
call('', '__add__', {97: None, 98: u'xy', 32: 65})
call('', '__class__')
call('', '__class__', Raiser())
call('', '__class__', bytearray('ab'))
call('', '__class__', Old())
call('', '__class__', 5e-324)
