# Each byte, where text is classified or escaped.
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = map(chr, range(256))
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda c: (repr(c + "'"), repr(bytearray(c)), repr(c.decode('latin-1'))))
each(lambda c: '%d%d%d%d%d%d%d' % tuple(getattr(c, 'is' + name)() for name in 'alpha alnum digit space lower upper title'.split()))
each(lambda c: ((('a' + c + 'B') * 9).title()[:5], (c * 20).swapcase()[::19], (c * 20).upper()[::19], (c * 20).lower()[::19]))
each(lambda c: (len(('a' + c + 'b').split()), len(('a' + c + 'b').rsplit()), len((c + 'a' + c).strip()), len(('a' + c + 'b').splitlines())))
each(lambda c: ([len(part) for part in (c * 17 + 'a' + c * 17).split()], len((u'a' * 17 + unichr(ord(c)) + u'b' * 17).splitlines())))
each(lambda c: (int('1' + c, 36), long(c + '1', 36)))
