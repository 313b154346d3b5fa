# Each byte, at each place where the tokenizer or a small parser chooses.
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
each(lambda c: value('7' + c + '2'))
each(lambda c: value('7' + c + '=2'))
each(lambda c: value('0' + c + '1'))
each(lambda c: value('0x1' + c))
each(lambda c: value('1e' + c + '1'))
