# py27: each
import _bisect
import array
import binascii
import sys
maxint = sys.maxint
class FloatChild(float): pass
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
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
Float = answering('Float', New, float=2.5)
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
call(_bisect, 'bisect', ' 12 ', Raiser())
call(_bisect, 'bisect', 2 ** 64, {'a': 1}, -maxint - 1)
call(_bisect, 'bisect', [1, 1, 3, 5], Index(), maxint, maxint)
call(_bisect, 'bisect_left', 256, Float())
call(_bisect, 'bisect_left', buffer('ab'), iter('ab'))
call(_bisect, 'bisect_left', lambda *given: given, 3, 0, 3)
call(_bisect, 'insort', slice(1, None), u'a')
call(_bisect, 'insort', [], 'a\0b')
call(_bisect, 'insort', 'a', FloatChild(2))
call(_bisect, 'insort', ListChild([1]), 'a\0b')
call(_bisect, 'insort_left', Ellipsis, New())
call(array, 'ArrayType', 'H', (1,))
call(array, 'ArrayType', 'd', DictChild(a=1))
call(array, 'ArrayType', 'b', ' 12 ')
call(array, 'ArrayType', 'H', 'd')
call(array, 'array', 'l', xrange(3))
call(binascii, 'a2b_base64', '')
call(binascii, 'a2b_base64', 'a')
call(binascii, 'a2b_base64', bytearray('ab'))
call(binascii, 'a2b_base64', ' 12 ')
call(binascii, 'a2b_base64', '\xff')
call(binascii, 'a2b_base64', 'YWI=\n')
call(binascii, 'a2b_base64', 'a=\r\n=41_')
call(binascii, 'a2b_hex', '')
call(binascii, 'a2b_hex', 'a')
call(binascii, 'a2b_hex', bytearray('ab'))
call(binascii, 'a2b_hex', ' 12 ')
call(binascii, 'a2b_hex', '6162')
call(binascii, 'a2b_hqx', '')
call(binascii, 'a2b_hqx', 'a')
call(binascii, 'a2b_hqx', bytearray('ab'))
call(binascii, 'a2b_hqx', ' 12 ')
call(binascii, 'a2b_hqx', 'B@)!:')
call(binascii, 'a2b_qp', '')
call(binascii, 'a2b_qp', 'a')
call(binascii, 'a2b_qp', bytearray('ab'))
call(binascii, 'a2b_qp', 'YWI=\n')
call(binascii, 'a2b_qp', 'a=\r\n=41_')
call(binascii, 'a2b_uu', '')
call(binascii, 'a2b_uu', 'a')
call(binascii, 'a2b_uu', bytearray('ab'))
call(binascii, 'a2b_uu', ' 12 ')
call(binascii, 'a2b_uu', 'YWI=\n')
call(binascii, 'a2b_uu', '"86( \n')
call(binascii, 'a2b_uu', 'a=\r\n=41_')
