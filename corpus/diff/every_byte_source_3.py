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
each(lambda c: value('# coding: latin-1\nur"\\' + c + '\xe9\\\\' + c + '"'))
each(lambda c: value('#coding' + c + ' utf-8\nu"\xc3\xa9"'))
each(lambda c: value('(1,' + c + '2)'))
each(lambda c: compile('x ' + c + '= 1', 'f', 'exec').co_code)
each(lambda c: compile('if 1:\n' + c + 'x\n' + c + 'y', 'f', 'exec').co_names)
