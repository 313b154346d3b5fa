# Each length around the sizes of blocks, tables and small buffers.
import _codecs, _collections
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
each(lambda n: [digest(kind(' ' * n + 'a' + ' ' * n).strip(), kind('a').center(n), kind('-').join([kind('ab')] * n), kind('abc') * n) for kind in KINDS])
each(lambda n: digest([getattr(_codecs, name + '_encode')(u'a' * n + u'\xe9\u20ac\U0001f600' + u'b' * n) for name in 'utf_8', 'utf_16', 'utf_32_be', 'utf_7']))
each(lambda n: digest((u'a' * n + u'\u20ac' + u'\xe9' * n).encode('utf-8').decode('utf-8'), _codecs.utf_16_decode('a\0' * n + '=\xd8\0\xde', None, True)))
