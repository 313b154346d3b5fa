# Byte orders, marks and surrogates.
import _codecs

def attempt(function, *args):
    try:
        print repr(function(*args))
    except Exception as error:
        print type(error).__name__, error


for name in ['utf-16', 'UTF-16BE', 'utf_32', 'utf-32-be']:
    for data in [
        'a', '\xff\xfea\x00', '\xfe\xff\x00a', '\x00\xd8', '\x00\xd8a\x00', '\x00\xdca\x00',
        '=\xd8\x00\xde', '\x00\x00\xfe\xff\x00\x00\x00a',
    ]:
        attempt(data.decode, name)
        attempt(data.decode, name, 'replace')
    for text in u'', u'a+b-\\~\n', u'\xe9\u20ac-', u'\U0001f600', u'\ud83d' + u'\ude00', u'\udc00':
        attempt(text.encode, name)
attempt(_codecs.utf_16_ex_decode, '\xfe\xff\0a\0')
# py27: perturb=16 variant=6
