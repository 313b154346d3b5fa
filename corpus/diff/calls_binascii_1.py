import array
import binascii
import cStringIO
import unicodedata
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
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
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
call(binascii, 'a2b_uu', 'B@)!:')
call(binascii, 'b2a_base64', '')
call(binascii, 'b2a_base64', 'a')
call(binascii, 'b2a_base64', ' 12 ')
call(binascii, 'b2a_hex', '')
call(binascii, 'b2a_hex', 'a')
call(binascii, 'b2a_hqx', '')
call(binascii, 'b2a_hqx', 'a')
call(binascii, 'b2a_hqx', ' 12 ')
call(binascii, 'b2a_qp', '')
call(binascii, 'b2a_qp', 'a')
call(binascii, 'b2a_qp', bytearray('ab'))
call(binascii, 'b2a_qp', ' 12 ')
call(binascii, 'b2a_qp', 'a\0b')
call(binascii, 'b2a_qp', 'YWI=\n')
call(binascii, 'b2a_qp', '"86( \n')
call(binascii, 'b2a_qp', 'a=\r\n=41_')
call(binascii, 'b2a_qp', 'aaaaa \t\n.\n')
call(binascii, 'b2a_qp', 'B@)!:')
call(binascii, 'b2a_qp', 'a', 1, 0)
call(binascii, 'b2a_qp', 'a', 3, -1)
call(binascii, 'b2a_uu', '')
call(binascii, 'b2a_uu', '"86( \n')
call(binascii, 'crc32', '')
call(binascii, 'crc32', 'a')
call(binascii, 'crc32', bytearray('ab'))
call(binascii, 'crc32', 'a\0b', 256)
call(binascii, 'crc32', 'aaaaa \t\n.\n', UnicodeChild('a'))
call(binascii, 'crc32', '\xff', Old())
call(binascii, 'crc32', StrChild('a'), xrange(3))
call(binascii, 'crc32', 'a\x90\x03', 10 ** 400)
call(binascii, 'crc32', 'a\x90\x03', Liar())
call(binascii, 'crc32', StrChild('a'), 0L)
call(binascii, 'crc32', 'a', OldNumber())
call(binascii, 'crc_hqx', UnicodeChild('a'), 3)
call(binascii, 'crc_hqx', 'a\x90\x03', 0L)
call(binascii, 'crc_hqx', '', 5L)
call(binascii, 'rlecode_hqx', '')
call(binascii, 'rlecode_hqx', 'a')
call(binascii, 'rlecode_hqx', bytearray('ab'))
call(binascii, 'rlecode_hqx', array.array('i', [1, 2]))
call(binascii, 'rlecode_hqx', 'a\x90\x03')
call(binascii, 'rlecode_hqx', 'aaaaa \t\n.\n')
call(binascii, 'rledecode_hqx', '')
call(binascii, 'rledecode_hqx', 'a')
call(binascii, 'rledecode_hqx', bytearray('ab'))
call(binascii, 'rledecode_hqx', 'a\x90\x03')
call(cStringIO, 'StringIO', bytearray('ab'))
call(cStringIO, 'StringIO', u'')
call(unicodedata, 'decimal', u'\u0663')
call(unicodedata, 'decomposition', u'\xe9')
