# Built-in handlers, and what a custom one may answer.
import _codecs
def attempt(function, *args):
    try:
        print repr(function(*args))
    except Exception as error:
        print type(error).__name__, error
for errors in 'strict', 'ignore', 'replace', 'xmlcharrefreplace', 'backslashreplace', 'unknown':
    attempt(u'a\xe9\u20acb'.encode, 'ascii', errors)
    attempt(u'a\xe9\u20acb'.encode, 'latin-1', errors)
    attempt('a\xe9b'.decode, 'ascii', errors)
for answer in [(u'<>', 2), (u'', -1), (u'\xe9', 2), (u'', 9), (u'', -9), ('', 2), (u'', 2.0), None]:
    _codecs.register_error('custom', lambda error: answer)
    attempt(u'a\xe9b'.encode, 'ascii', 'custom')
    attempt('a\xe9b'.decode, 'ascii', 'custom')
attempt(_codecs.lookup_error('replace'), UnicodeTranslateError(u'abc', 0, 2, 'why'))
attempt(_codecs.lookup_error('ignore'), ValueError())
attempt(_codecs.register_error, 'custom', 1)
# py27: each
