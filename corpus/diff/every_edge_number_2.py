# Each power of two that bounds a C type, and its neighbours.
import _struct, array, marshal, operator
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = map(int, [sign * (2 ** bits + step) for bits in 0, 7, 8, 15, 16, 30, 31, 32, 53, 62, 63, 64 for step in -1, 0, 1 for sign in 1, -1])
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda n: array.array('h', [n]))
each(lambda n: array.array('H', [n]))
each(lambda n: array.array('i', [n]))
each(lambda n: array.array('I', [n]))
each(lambda n: array.array('l', [n]))
each(lambda n: array.array('L', [n]))
each(lambda n: array.array('f', [n]))
each(lambda n: (_struct.pack('P', n), _struct.pack('>f', n)))
each(lambda n: (marshal.dumps(n), marshal.dumps(long(n)), marshal.loads(marshal.dumps(long(n)))))
each(lambda n: (float(n), int(float(n)), long(float(n)), hash(n), hash(long(n)), hash(float(n)), n.bit_length(), long(n).bit_length()))
each(lambda n: (cmp(n, float(n)), cmp(float(n), long(n)), n == complex(n), n / 3.0, operator.truediv(n, 3), operator.truediv(1, n)))
each(lambda n: (n + n, n - -n, n * n, n * 2, -n, abs(n), ~n, n << 1, n >> 1, n + 1, n - 1, n ** 2))
