# Each byte, where text is classified or escaped.
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = map(chr, range(256))
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda c: ('%' + c + 'd') % 5)
each(lambda c: (u'%' + unichr(ord(c))) % 65)
each(lambda c: format(12, c))
each(lambda c: format(1.5, c + '9'))
each(lambda c: format('s', '*' + c + '3'))
each(lambda c: ('{0' + c + 'real}').format(7))
