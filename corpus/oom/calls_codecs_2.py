# py27: each
import _codecs
import array
class TupleChild(tuple): pass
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
call(_codecs, 'raw_unicode_escape_encode', 'a')
call(_codecs, 'raw_unicode_escape_encode', 'ab')
call(_codecs, 'raw_unicode_escape_encode', u'\U0001f600\ud800')
call(_codecs, 'register_error', ' 12 ', TupleChild([1]))
call(_codecs, 'register_error', ' 12 ', len)
call(_codecs, 'unicode_escape_decode', '')
call(_codecs, 'unicode_escape_decode', '\\u12\\x\\N{DASH}')
call(_codecs, 'unicode_escape_encode', None)
call(_codecs, 'unicode_escape_encode', '')
call(_codecs, 'unicode_internal_decode', None)
call(_codecs, 'unicode_internal_decode', '')
call(_codecs, 'unicode_internal_decode', u'\xe9')
call(_codecs, 'unicode_internal_decode', ' 12 ')
call(_codecs, 'unicode_internal_decode', array.array('i', [1, 2]))
call(_codecs, 'unicode_internal_decode', 'ascii', 'xmlcharrefreplace')
call(_codecs, 'unicode_internal_encode', None)
call(_codecs, 'unicode_internal_encode', '')
call(_codecs, 'unicode_internal_encode', u'\xe9')
call(_codecs, 'utf_16_be_decode', '')
call(_codecs, 'utf_16_be_decode', 'a')
call(_codecs, 'utf_16_be_encode', None)
call(_codecs, 'utf_16_be_encode', '')
call(_codecs, 'utf_16_be_encode', u'\U0001f600\ud800')
call(_codecs, 'utf_16_decode', '\xff\xfea\0')
call(_codecs, 'utf_16_ex_decode', '')
call(_codecs, 'utf_16_le_decode', '')
call(_codecs, 'utf_16_le_encode', None)
call(_codecs, 'utf_16_le_encode', '')
call(_codecs, 'utf_32_be_decode', '')
call(_codecs, 'utf_32_be_encode', None)
call(_codecs, 'utf_32_be_encode', '')
call(_codecs, 'utf_32_decode', '')
call(_codecs, 'utf_32_encode', None)
call(_codecs, 'utf_32_encode', '')
call(_codecs, 'utf_32_ex_decode', '')
call(_codecs, 'utf_32_le_decode', '')
call(_codecs, 'utf_32_le_encode', None)
call(_codecs, 'utf_32_le_encode', '')
call(_codecs, 'utf_7_decode', '')
call(_codecs, 'utf_7_decode', 'a')
call(_codecs, 'utf_7_decode', bytearray('ab'))
call(_codecs, 'utf_7_decode', '\xff')
call(_codecs, 'utf_7_decode', '+AGE-+')
call(_codecs, 'utf_7_decode', '+AGE-+', None, 3)
call(_codecs, 'utf_7_encode', None)
