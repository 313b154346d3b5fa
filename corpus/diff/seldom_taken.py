import itertools

def attempt(action):
    try:
        print repr(action())
    except Exception as error:
        print type(error).__name__, error

class Old:
    def __ipow__(self, *arguments):
        return arguments

class Older(Old):
    pass

class Failure:
    pass

first, second = itertools.tee('abc')
attempt(lambda: map(None, 'ab'))
attempt(lambda: sorted([], iterable=[]))
attempt(lambda: [list(copy) for copy in itertools.tee(first)])
attempt(lambda: (isinstance(Older(), Old), issubclass(Older, (Failure, (Old,)))))
attempt(lambda: unicode(UnicodeDecodeError.__new__(UnicodeDecodeError)))
attempt(lambda: (long('0' * 50 + '7'), long('0' * 50)))
attempt(lambda: dir(type(itertools).__new__(type(itertools))))
attempt(lambda: pow(2, 3, Old()))
