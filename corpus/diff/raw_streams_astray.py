# Raw streams that block or lie, where the reference reads garbage.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _io
class Raw(_io._RawIOBase):
    def __init__(self, *answers):
        self.answers = list(answers)
    readable = writable = seekable = lambda self: True
    def answer(self, default):
        answer = self.answers.pop(0) if self.answers else default
        if isinstance(answer, Exception):
            raise answer
        return answer
    def readinto(self, room):
        data = self.answer('')
        if not isinstance(data, str):
            return data
        room[:len(data)] = data
        return len(data)
    def write(self, data):
        print repr(data.tobytes()),
        return self.answer(len(data))
    def seek(self, *a):
        return 0
class Reader(_io._BufferedIOBase):
    def __init__(self, data):
        self.read = lambda size: data
writer = _io.BufferedWriter(Raw(1, None, None), 4)
t(writer.write, 'abc'), t(writer.flush), t(writer.flush), t(writer.flush)
t(writer.close)
t(Raw(3).read, 2), t(Reader('ab').readinto, bytearray(1))
