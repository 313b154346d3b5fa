# Each power of two that bounds a C type, and its neighbours.
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = map(int, [sign * (2 ** bits + step) for bits in 0, 7, 8, 15, 16, 30, 31, 32, 53, 62, 63, 64 for step in -1, 0, 1 for sign in 1, -1])
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda n: (divmod(n, -1), divmod(n, 7), divmod(n, -8), divmod(2 ** 64, n), n // -1, n % -1))
each(lambda n: (n & -256, n | -256, n ^ -256, n & 255L, -2 ** 64 & n, -2 ** 64 | n, -2 ** 64 ^ n))
each(lambda n: (str(n), hex(n), oct(n), bin(n), int(str(n)), int(hex(n).rstrip('L'), 16), int(oct(n).rstrip('L'), 8), int(bin(n), 2)))
each(lambda n: ('%d %x %o %u' % (n, n, n, n), format(n, ','), round(n, -1), '%.3e' % n))
each(lambda n: chr(n))
each(lambda n: unichr(n))
each(lambda n: '%c' % n)
each(lambda n: u'%c' % n)
each(lambda n: bytearray([n]))
each(lambda n: ('abc'[n:], 'abc'[:n], 'abc'[::n], range(3)[n:n], 'abc'.find('b', n), 'abc'.count('', 0, n), slice(n, n, n).indices(3)))
each(lambda n: 'abc'[n])
each(lambda n: (xrange(n - 2, n), len(xrange(0, n, n)), list(reversed(xrange(n - 2, n)))))
