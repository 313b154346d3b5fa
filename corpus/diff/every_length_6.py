# Each length around the sizes of blocks, tables and small buffers.
import _collections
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
each(lambda n: digest(sorted(i * 37 % 41 for i in range(n)), sorted(range(n), key=lambda i: -(i % 3))))
each(lambda n: digest(dict.fromkeys(range(0, n * 9, 9)), set(range(0, n * 17, 17)), set(range(n)) - set(range(0, n, 3))))
each(lambda n: digest(rotated(n, n // 3), rotated(n, -17), rotated(40, n)))
