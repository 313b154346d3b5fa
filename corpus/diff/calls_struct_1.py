import __builtin__
import _struct
import array
import sys
nan = float('nan')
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
Index = answering('Index', New, index=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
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
call(_struct.Struct('<bH'), 'pack', 0L, Old())
call(_struct.Struct('<bH'), 'pack', OldLiar(), nan)
call(_struct.Struct('<bH'), 'pack', -10 ** 30, 255)
call(_struct.Struct('<bH'), 'pack', Raiser(), 'cP')
call(_struct.Struct('<bH'), 'pack', 1, 2 ** 31)
call(_struct.Struct('<bH'), 'pack', -1, 'a')
call(_struct.Struct('<bH'), 'pack', 3, maxint, '>Q')
call(_struct.Struct('<bH'), 'pack_into')
call(_struct.Struct('<bH'), 'pack_into', None)
call(_struct.Struct('<bH'), 'pack_into', '<bH', -2 ** 31 - 1)
call(_struct.Struct('<bH'), 'pack_into', 'cP', 1.5, '>Q')
call(_struct.Struct('<bH'), 'pack_into', 'cP', 1.5, '>Q', '3p')
call(_struct.Struct('<bH'), 'pack_into', 3, Index(), '!d?', 'cP')
call(_struct.Struct('<bH'), 'pack_into', bytearray('ab'), -1, -1, maxint)
call(_struct.Struct('<bH'), 'pack_into', u'\xe9', '', lambda *given: given, '')
call(_struct.Struct('<bH'), 'pack_into', bytearray('ab'), 1.5, lambda *given: given, Old())
call(_struct.Struct('<bH'), 'pack_into', bytearray('ab'), lambda *given: given, '3p', 1.5)
call(_struct.Struct('<bH'), 'pack_into', None, 3, lambda *given: given, 0)
call(_struct.Struct('<bH'), 'pack_into', 'cP', 1.5, '>Q', '3p', '')
attribute(_struct.Struct('<bH'), 'size')
call(_struct.Struct('<bH'), 'unpack', None)
call(_struct.Struct('<bH'), 'unpack', '')
call(_struct.Struct('<bH'), 'unpack', u'\xe9')
call(_struct.Struct('<bH'), 'unpack', bytearray('ab'))
call(_struct.Struct('<bH'), 'unpack', ' 12 ')
call(_struct.Struct('<bH'), 'unpack', 'a\0b')
call(_struct.Struct('<bH'), 'unpack_from', None)
call(_struct.Struct('<bH'), 'unpack_from', '')
call(_struct.Struct('<bH'), 'unpack_from', bytearray('ab'))
call(_struct.Struct('<bH'), 'unpack_from', ' 12 ')
call(_struct.Struct('<bH'), 'unpack_from', 'a\0b')
call(_struct.Struct('<bH'), 'unpack_from', array.array('i', [1, 2]))
call(_struct.Struct('<bH'), 'unpack_from', bytearray(8), -7)
call(_struct.Struct('2s'), 'pack', None)
call(_struct.Struct('2s'), 'pack', '')
call(_struct.Struct('2s'), 'pack', 'a')
call(_struct.Struct('2s'), 'pack', 'ab')
call(_struct.Struct('2s'), 'pack', 'a\0b')
call(_struct.Struct('2s'), 'pack_into', bytearray(8), -1, '0l')
