import _codecs
import _sha256
import _sha512
import _weakref
import array
import marshal
class DictChild(dict): pass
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
call(_codecs, 'unicode_internal_decode', 'a\0b')
call(_codecs, 'unicode_internal_decode', array.array('i', [1, 2]))
call(_codecs, 'unicode_internal_decode', 'ascii', 'xmlcharrefreplace')
call(_codecs, 'unicode_internal_decode', 'a', 'ignore')
call(_codecs, 'unicode_internal_encode', None)
call(_codecs, 'unicode_internal_encode', '')
call(_codecs, 'unicode_internal_encode', u'\xe9')
call(_codecs, 'utf_16_be_decode', '')
call(_codecs, 'utf_16_be_decode', 'a')
call(_codecs, 'utf_16_be_decode', bytearray('ab'))
call(_codecs, 'utf_16_be_decode', 'strict', '\xe2\x82', 1)
call(_codecs, 'utf_16_be_encode', None)
call(_codecs, 'utf_16_be_encode', '')
call(_codecs, 'utf_16_be_encode', 'a')
call(_codecs, 'utf_16_be_encode', u'\U0001f600\ud800')
call(_codecs, 'utf_16_decode', '')
call(_codecs, 'utf_16_decode', '\xff\xfea\0')
call(_codecs, 'utf_16_ex_decode', '')
call(_codecs, 'utf_16_le_decode', '')
call(_codecs, 'utf_16_le_decode', 'ignore', 'ignore', 1)
call(_codecs, 'utf_16_le_decode', 'replace', 'a', -1)
call(_codecs, 'utf_16_le_encode', None)
call(_codecs, 'utf_16_le_encode', '')
call(_codecs, 'utf_32_be_decode', '')
call(_codecs, 'utf_32_be_decode', '', 'utf-8', 1)
call(_codecs, 'utf_32_be_encode', None)
call(_codecs, 'utf_32_be_encode', '')
call(_codecs, 'utf_32_decode', '')
call(_codecs, 'utf_32_decode', 'hex', 'xmlcharrefreplace', 1)
call(_codecs, 'utf_32_decode', 'ignore', 'utf-8', -1)
call(_codecs, 'utf_32_encode', None)
call(_codecs, 'utf_32_encode', '')
call(_codecs, 'utf_32_ex_decode', '')
call(_codecs, 'utf_32_le_decode', '')
call(_codecs, 'utf_32_le_decode', 'a', 'ascii', -1)
call(_codecs, 'utf_32_le_encode', None)
call(_codecs, 'utf_32_le_encode', '')
call(_codecs, 'utf_7_decode', '')
call(_codecs, 'utf_7_decode', 'a')
call(_codecs, 'utf_7_decode', bytearray('ab'))
call(_codecs, 'utf_7_decode', 'a\0b')
call(_codecs, 'utf_7_decode', '\xff')
call(_codecs, 'utf_7_decode', '+AGE-+')
call(_codecs, 'utf_7_decode', '+AGE-+', None, 3)
call(_codecs, 'utf_7_decode', 'strict', 'a', 1)
call(_codecs, 'utf_7_encode', None)
call(_codecs, 'utf_7_encode', '')
call(_codecs, 'utf_7_encode', 'a')
call(_codecs, 'utf_7_encode', u'\xe9')
call(_codecs, 'utf_7_encode', 'ab')
call(_codecs, 'utf_7_encode', 'a\0b')
call(_codecs, 'utf_7_encode', u'\U0001f600\ud800')
call(_codecs, 'utf_7_encode', '\\u12\\x\\N{DASH}')
call(_codecs, 'utf_7_encode', '+AGE-+')
call(_codecs, 'utf_8_decode', '')
call(_codecs, 'utf_8_decode', 'a')
call(_codecs, 'utf_8_decode', '\xff')
call(_codecs, 'utf_8_decode', '\xe2\x82')
call(_codecs, 'utf_8_decode', 'utf-8', 'backslashreplace', -1)
call(_weakref, '_remove_dead_weakref', {'a': 1}, 'a\0b')
call(_weakref, '_remove_dead_weakref', DictChild(a=1), {'a': 1})
call(_weakref, 'getweakrefcount', None)
call(_weakref, 'getweakrefcount', lambda *given: given)
call(marshal, 'dump', 2, 1.5 - 2j)
call(marshal, 'load', None)
call(marshal, 'loads', '')
call(marshal, 'loads', 'a')
call(marshal, 'loads', 'i\1\0\0\0')
call(marshal, 'loads', '[\1\0\0\0N')
call(marshal, 'loads', 'l\1\0\0\0\0\0')
call(_sha256, 'sha256')
call(_sha512, 'sha512')
