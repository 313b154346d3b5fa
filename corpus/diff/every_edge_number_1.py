# Each power of two that bounds a C type, and its neighbours.
import _struct, array
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = map(int, [sign * (2 ** bits + step) for bits in 0, 7, 8, 15, 16, 30, 31, 32, 53, 62, 63, 64 for step in -1, 0, 1 for sign in 1, -1])
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda n: [outcome(_struct.pack, order + 'b', n) for order in '@<>'])
each(lambda n: [outcome(_struct.pack, order + 'B', n) for order in '@<>'])
each(lambda n: [outcome(_struct.pack, order + 'h', n) for order in '@<>'])
each(lambda n: [outcome(_struct.pack, order + 'H', n) for order in '@<>'])
each(lambda n: [outcome(_struct.pack, order + 'i', n) for order in '@<>'])
each(lambda n: [outcome(_struct.pack, order + 'I', n) for order in '@<>'])
each(lambda n: [outcome(_struct.pack, order + 'l', n) for order in '@<>'])
each(lambda n: [outcome(_struct.pack, order + 'L', n) for order in '@<>'])
each(lambda n: [outcome(_struct.pack, order + 'q', n) for order in '@<>'])
each(lambda n: [outcome(_struct.pack, order + 'Q', n) for order in '@<>'])
each(lambda n: array.array('b', [n]))
each(lambda n: array.array('B', [n]))
