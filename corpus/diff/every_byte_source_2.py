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
each(lambda c: value('ab' + c + 'c'))
each(lambda c: value(c + '"a"'))
each(lambda c: value('u' + c + '"\\u0041"'))
each(lambda c: value('"\\' + c + '01"'))
each(lambda c: value('# coding: latin-1\nu"\\' + c + '\xe9' + c + 'a"'))
