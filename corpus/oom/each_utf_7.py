# Shift sequences.
import _codecs
def attempt(function, *args):
    try:
        print repr(function(*args))
    except Exception as error:
        print type(error).__name__, error
for name in ['utf-7']:
    for data in [
        '+-', '+AOk-a', '+AOk a', '+AO', '+AOl-', '+A-', '+2D3eAA-', '+2D0-', '\xe9', '+',
    ]:
        attempt(data.decode, name)
        attempt(data.decode, name, 'replace')
    for text in u'', u'a+b-\\~\n', u'\xe9\u20ac-', u'\U0001f600', u'\ud83d' + u'\ude00', u'\udc00':
        attempt(text.encode, name)
attempt(_codecs.utf_7_decode, 'a+AOk')
# py27: each
