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
each(lambda c: _codecs.utf_8_decode(c + '\x90\x80\x80a', 'replace', True))
each(lambda c: _codecs.utf_8_decode('\xe0' + c + '\x80\xed' + c + '\x80', 'replace', True))
each(lambda c: _codecs.utf_8_decode('\xf0' + c + '\x80\x80\xf4' + c + '\x80\x80', 'replace', True))
each(lambda c: _codecs.utf_8_decode('\xc2' + c + '\xe1\x80' + c + '\xf1\x80\x80' + c, 'replace', True))
each(lambda c: (_codecs.utf_8_decode('a' * 16 + c)[1], _codecs.utf_8_decode('\xe0' + c)[1]))
each(lambda c: _codecs.utf_16_le_decode('\0' + c + '\0\xdc\0\xd8\xff' + c, 'replace', True))
