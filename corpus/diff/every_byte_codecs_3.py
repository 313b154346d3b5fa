# Each byte, at each place where a decoder or encoder chooses.
import _codecs, binascii
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = map(chr, range(256))
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda c: (_codecs.escape_encode(c)[0], _codecs.unicode_escape_encode(unichr(ord(c)))[0]))
each(lambda c: (_codecs.ascii_decode('a' * 16 + c, 'replace')[0][15:], _codecs.ascii_encode(u'a' * 16 + unichr(ord(c)), 'replace')[0][15:]))
each(lambda c: binascii.a2b_hex('4' + c))
each(lambda c: binascii.a2b_base64('QU' + c + 'D' + 'QQ=='))
each(lambda c: (binascii.b2a_base64(c * 2), binascii.b2a_uu(c), binascii.b2a_hqx(c * 2), binascii.b2a_hex(c)))
each(lambda c: binascii.a2b_uu('"8' + c + '8'))
