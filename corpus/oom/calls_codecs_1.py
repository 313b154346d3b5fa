# py27: each
import _codecs
import unicodedata
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
@named
class Old:
    pass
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
call(unicodedata, 'decomposition', u'\xe9')
call(unicodedata, 'decomposition', u'\u0663')
call(unicodedata, 'digit', u'\u0663')
call(unicodedata, 'lookup', 'DIGIT ONE')
call(unicodedata, 'name', u'\u0663')
call(unicodedata, 'name', u'\uac01')
call(unicodedata, 'normalize', 'NFKD', u'a\0')
call(_codecs, 'ascii_encode', u'\U0001f600\ud800', '\xe2\x82')
call(_codecs, 'charbuffer_encode', None)
call(_codecs, 'charbuffer_encode', '')
call(_codecs, 'charbuffer_encode', u'\xe9')
call(_codecs, 'charbuffer_encode', bytearray('ab'))
call(_codecs, 'charbuffer_encode', u'')
call(_codecs, 'charmap_build', u'\xe9')
call(_codecs, 'charmap_decode', '')
call(_codecs, 'charmap_decode', 'strict', 'utf-16', 1.5)
call(_codecs, 'charmap_decode', 'replace', 'ascii', bytearray('ab'))
call(_codecs, 'charmap_decode', 'replace', 'a', u'\u20ac\udc00')
call(_codecs, 'charmap_decode', 'hex', 'ignore', [3, 1, 2])
call(_codecs, 'charmap_decode', 'a', '\\u12\\x\\N{DASH}', {97: u'b', 233: 1, 255: None})
call(_codecs, 'charmap_decode', 'strict', '\xe2\x82', u'abc' * 90)
call(_codecs, 'charmap_decode', 'ascii', 'backslashreplace', '')
call(_codecs, 'charmap_encode', None)
call(_codecs, 'charmap_encode', '')
call(_codecs, 'charmap_encode', '\\u12\\x\\N{DASH}', 'backslashreplace', Old())
call(_codecs, 'charmap_encode', '+AGE-+', 'ignore', 'a')
call(_codecs, 'charmap_encode', u'\u20ac\udc00', 'xmlcharrefreplace', bytearray('ab'))
call(_codecs, 'charmap_encode', u'\u20ac\udc00', 'a', '')
call(_codecs, 'charmap_encode', 'a', 'ascii', u'abc' * 90)
call(_codecs, 'charmap_encode', 'replace', 'replace', {97: u'b', 233: 1, 255: None})
call(_codecs, 'charmap_encode', '', 'xmlcharrefreplace', 'utf-8')
call(_codecs, 'decode', None)
call(_codecs, 'encode', None)
call(_codecs, 'escape_decode', '')
call(_codecs, 'escape_decode', 'a')
call(_codecs, 'escape_decode', '\\u12\\x\\N{DASH}')
call(_codecs, 'escape_encode', '')
call(_codecs, 'latin_1_decode', '')
call(_codecs, 'latin_1_encode', None)
call(_codecs, 'latin_1_encode', '')
call(_codecs, 'lookup_error', '')
call(_codecs, 'raw_unicode_escape_decode', '')
call(_codecs, 'raw_unicode_escape_decode', '\\u12\\x\\N{DASH}')
call(_codecs, 'raw_unicode_escape_encode', None)
call(_codecs, 'raw_unicode_escape_encode', '')
