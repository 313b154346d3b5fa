# Each answer of a raw stream, to each call of a buffered one.
import _io
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
class Raw(_io._RawIOBase):
    readable = writable = seekable = lambda self: True
    def __init__(self, **answers):
        self.answers, self.left = answers, 3
    def answer(self, name, usual):
        self.left -= 1
        return self.answers.get(name, int)(usual) if name in self.answers and self.left >= 0 else usual
    def readinto(self, room):
        count = len(room) if self.left > -3 else 0
        room[:count] = ('ab\n' * count)[:count]
        return self.answer('readinto', count)
    def write(self, data):
        return self.answer('write', len(data))
    def seek(self, place, whence=0):
        return self.answer('seek', abs(place))
ANSWERS = [lambda n: n + 1, lambda n: n, lambda n: max(n - 1, 1), lambda n: -1, lambda n: -2, lambda n: 'x', lambda n: 2 ** 70]
def attempts(name, *calls):
    for answer in ANSWERS:
        for method, argument in calls:
            stream = outcome(_io.BufferedRandom, Raw(**{name: answer}), 4)
            print outcome(lambda: getattr(stream, method)(argument)), outcome(lambda: stream.close())
attempts('write', ('write', 'ab'), ('write', 'abcdefghi'))
attempts('seek', ('seek', 5), ('truncate', 1))
attempts('readinto', ('read', 2), ('read', 9), ('peek', 1), ('readline', 9), ('readinto', bytearray(9)))
del ANSWERS[0], ANSWERS[2:]
attempts('readinto', ('read1', 2))
