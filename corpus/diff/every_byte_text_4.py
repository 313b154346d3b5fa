# Each byte, where text is classified or escaped.
import _json
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = map(chr, range(256))
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda c: ('{0!' + c + '}').format('s'))
each(lambda c: (_json.encode_basestring_ascii(unichr(ord(c))), _json.encode_basestring_ascii('a' * 17 + c)))
each(lambda c: _json.scanstring('a' + c + 'b"', 0, 'latin-1', False))
each(lambda c: ((c + '7').zfill(4), ('a' + c + '\tb').expandtabs(3)))
