# Each coding of binascii there and back, and on damaged input.
import binascii


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)


for data in '', 'a', 'ab', '\0\x90\xff', 'tab\t \r\n.\n=_' + 'z' * 30:
    for name in 'base64', 'uu', 'hex', 'qp':
        text = getattr(binascii, 'b2a_' + name)(data)
        print repr(text), repr(getattr(binascii, 'a2b_' + name)(text))
    packed = binascii.rlecode_hqx(data)
    print repr(packed), binascii.rledecode_hqx(packed) == data, binascii.a2b_hqx(binascii.b2a_hqx(data) + ':')
    print binascii.crc32(data), binascii.crc32(data, -5), binascii.crc_hqx(data, 7)
print repr(binascii.b2a_qp('a b_' * 30, header=True, istext=False))
for name, text in [('a2b_base64', 'YQ='), ('a2b_base64', 'Y\n?Q=\n=rest'), ('a2b_uu', '!\x01'), ('a2b_uu', '!80 x'),
                   ('b2a_uu', 'a' * 46), ('a2b_hex', 'abc'), ('a2b_hex', 'ag'), ('a2b_hqx', '!'), ('a2b_hqx', '7'),
                   ('rledecode_hqx', '\x90\x02'), ('rledecode_hqx', 'a\x90'), ('a2b_qp', '=4=\r\n==41=')]:
    show(getattr(binascii, name), text)
