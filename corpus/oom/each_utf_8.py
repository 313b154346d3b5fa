# UTF-8, whole and in pieces.
import _codecs
def attempt(function, *args):
    try:
        print repr(function(*args))
    except Exception as error:
        print type(error).__name__, error
for name in ['utf-8']:
    for data in [
        'a\xc3\xa9', '\x80', '\xc0\x80', '\xc3', '\xe0\x80\x80', '\xe2\x82a', '\xed\xa0\x80',
        '\xf0\x9f\x98', '\xf4\x90\x80\x80', '\xf5',
    ]:
        attempt(data.decode, name)
        attempt(data.decode, name, 'replace')
    for text in u'', u'a+b-\\~\n', u'\xe9\u20ac-', u'\U0001f600', u'\ud83d' + u'\ude00', u'\udc00':
        attempt(text.encode, name)
for size in range(5):
    attempt(_codecs.utf_8_decode, '\xf0\x9f\x98\x80'[:size])
# py27: each
