# Each length around the sizes of blocks, tables and small buffers.
import _collections, _io, marshal, itertools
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
each(lambda n: digest(marshal.dumps((text(n), u'a' * n, 3 ** n, [None] * n)), '%*d|%-*s|%.*d' % (n, 5, n, 'a', n, -5), format(7 ** 9, '0%d,' % n)))
each(lambda n: ((lambda *a, **k: (len(a), len(k)))(*range(n), **dict(('k%d' % i, i) for i in range(n % 20))), digest(zip(*['ab'] * n), map(max, 'ab', *['ba'] * n))))
each(lambda n: digest(list(_io.BufferedReader(_io.BytesIO(text(n)), 16)), list(_io.StringIO(u'a' * n + u'\r\nb\r', None)), map(list, itertools.tee(range(n)))))
