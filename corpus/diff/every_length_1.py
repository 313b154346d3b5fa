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
each(lambda n: [(kind('a' * n + 'bc' + 'a' * n).find('bc'), kind('a' * n + 'b' + 'a' * n).rfind('ab'), kind('ab' * n).count('b')) for kind in KINDS])
each(lambda n: [(kind('a' * n).find('b'), kind('a' * n).rfind('b'), kind('a' * n + 'b').find('ab', 0, n), kind('b' + 'a' * n).rfind('ba', 1)) for kind in KINDS])
each(lambda n: [(hash(str(text(n))), cmp(kind(text(n) + 'a'), kind(text(n) + 'b')), kind(text(n)) == kind(text(n))) for kind in KINDS])
