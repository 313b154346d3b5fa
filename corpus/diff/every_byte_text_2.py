# Each byte, where text is classified or escaped.
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = map(chr, range(256))
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda c: int('0' + c + '1', 0))
each(lambda c: long('1' + c, 11))
each(lambda c: float('1' + c + '2'))
each(lambda c: float.fromhex('0x1' + c + '2'))
each(lambda c: complex('1' + c + '2j'))
each(lambda c: bytearray.fromhex(u'a' + unichr(ord(c))))
