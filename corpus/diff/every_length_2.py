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
each(lambda n: [digest(kind(text(n)).upper(), kind(text(n)).title(), kind(text(n))[::-1], kind(text(n))[1::3]) for kind in KINDS])
each(lambda n: [digest(kind(text(n)).replace('b', 'XY'), kind(text(n)).replace('ab', ''), kind(text(n)).replace('', '-', n - 1)) for kind in KINDS])
each(lambda n: [digest(kind(text(n)).split(), kind(text(n)).rsplit('b'), kind(text(n)).splitlines(True)) for kind in KINDS])
