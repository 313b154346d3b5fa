# Each byte, at each place where a decoder or encoder chooses.
import _codecs
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = map(chr, range(256))
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda c: _codecs.utf_32_be_decode('\0' + c + '\0\0\0\0' + c + '\0', 'replace', True))
each(lambda c: _codecs.utf_7_decode('+AG' + c + 'a+' + c, 'replace', True))
each(lambda c: _codecs.utf_7_encode(u'a%s\u20ac%s' % (unichr(ord(c)), unichr(ord(c)))))
each(lambda c: _codecs.escape_decode('\\' + c + '17\\1' + c + '\\x4' + c, 'replace'))
each(lambda c: _codecs.unicode_escape_decode('\\' + c + '0041\\1' + c + '\\x4' + c, 'replace'))
each(lambda c: _codecs.raw_unicode_escape_decode('\\' + c + '00000041\\u004' + c, 'replace'))
