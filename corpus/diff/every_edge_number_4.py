# Each power of two that bounds a C type, and its neighbours.
import math, _random, binascii, zlib
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = map(int, [sign * (2 ** bits + step) for bits in 0, 7, 8, 15, 16, 30, 31, 32, 53, 62, 63, 64 for step in -1, 0, 1 for sign in 1, -1])
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda n: (range(n - 2, n + 1), range(0, n, n), list(enumerate('ab', n))))
each(lambda n: (sum([n, n, 1]), sum([0.5, n]), sum([n, -1, -1])))
each(lambda n: math.ldexp(0.75, n))
each(lambda n: (math.frexp(n), math.log(n), math.log10(n)))
each(lambda n: round(1.25, n))
each(lambda n: ('a b c'.split(' ', n), 'a b c'.rsplit(None, n), 'aaa'.replace('a', 'b', n), 'a'.splitlines(n)))
each(lambda n: _random.Random(n).random())
each(lambda n: (binascii.crc32('a', n), zlib.crc32('a', n), zlib.adler32('a', n), binascii.crc_hqx('a', n)))
each(lambda n: (5 >> n, -5 >> n, 0 << n, 0L << n, 1 ** n, (-1) ** n))
