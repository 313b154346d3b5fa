# Each byte, at each place where a decoder or encoder chooses.
import binascii
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = map(chr, range(256))
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda c: len(binascii.a2b_uu(c)))
each(lambda c: binascii.a2b_uu('!80' + c))
each(lambda c: binascii.a2b_hqx('B@' + c + 'M'))
each(lambda c: (binascii.rlecode_hqx(c * 5), binascii.rledecode_hqx('a\x90' + c)[:3], binascii.crc_hqx(c, 258)))
each(lambda c: binascii.a2b_qp('=4' + c + '=' + c + 'a' + c, True))
each(lambda c: (binascii.b2a_qp(c + 'a' + c + '\n' + c), binascii.b2a_qp(c + '\r\n', True, False, True)))
