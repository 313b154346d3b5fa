# Each length around the sizes of blocks, tables and small buffers.
import _collections, _json, binascii
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
KINDS = str, unicode, bytearray
def text(size):
    return ('ab c\nAb' * 40)[:size]
def digest(*values):
    return hash(repr(values)) % 9973
def rotated(size, distance):
    ring = _collections.deque(range(size))
    ring.rotate(distance)
    return ring
VALUES = range(70) + [119, 120, 121, 127, 128, 129, 255, 256, 257]
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda n: digest(repr('a' * n + '\n"'), repr(u'a' * n + u"\u20ac'"), _json.encode_basestring_ascii('a' * n + '"'), _json.scanstring('a' * n + '\\n"', 0)))
each(lambda n: digest(binascii.b2a_base64(text(n)), binascii.a2b_base64(binascii.b2a_base64(text(n))), binascii.b2a_hex(text(n)), binascii.crc32(text(n))))
each(lambda n: digest(binascii.b2a_qp('a' * (n + 10) + '\xe9 \n'), binascii.b2a_qp('a' * (n + 10) + ' b'), binascii.rlecode_hqx('a' * n), binascii.b2a_uu(text(n))))
