# Each byte, at each place where the tokenizer or a small parser chooses.
import _csv, _struct, array, marshal
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
def value(source):
    return eval(source, {'ab': 6, 'c': 3})
VALUES = map(chr, range(1, 256))
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda c: (_struct.calcsize('b2' + c), _struct.calcsize(c + 'bi')))
each(lambda c: array.array(c).itemsize)
each(lambda c: list(_csv.reader(['a' + c + 'b,"c"' + c + 'd'])))
each(lambda c: c not in 'c0' and marshal.loads(c + '\1\0\0\0\x31\0\0\0' * 2))
