# Each length around the sizes of blocks, tables and small buffers.
import _collections, _md5, _sha512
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
each(lambda n: (_md5.new(text(n)).hexdigest()[:4], _sha512.sha512(text(n)).hexdigest()[:4]))
each(lambda n: digest(7 ** n, 7 ** n * 9 ** n, 10 ** (2 * n) // 7 ** n, int('9' * (n + 1)), float('0.' + '3' * n + '7'), '%.*f' % (n, 0.1), '%.*e' % (n, 2 / 3.0)))
each(lambda n: digest(1 << n, -1L << n, -(3 ** 90) >> n, (1 << n) - 1, hex((1L << n) - 1), float((1 << n) + 1), 10.0 ** n, 10.0 ** -n, str(10.0 ** (n - 9))))
