# The three escape codecs.
import _codecs
def attempt(function, *args):
    try:
        print repr(function(*args))
    except Exception as error:
        print type(error).__name__, error
for name in ['unicode_escape', 'raw_unicode_escape', 'string_escape']:
    for data in [
        '\\n\\q\\101', '\\', '\\x4g', '\\u20ac', '\\\\u20ac', '\\u20', '\\U00110000', '\\N{DIGIT ONE}',
        '\\N{', '\\N', 'a\\\nb',
    ]:
        attempt(data.decode, name)
        attempt(data.decode, name, 'replace')
    for text in u'', u'a+b-\\~\n', u'\xe9\u20ac-', u'\U0001f600', u'\ud83d' + u'\ude00', u'\udc00':
        attempt(text.encode, name)
# py27: each
