# Buffered streams over raw ones that block, stop short or lie.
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
t(Raw('ab', 'c').read), t(Raw('ab', None).read), t(Raw(None).readall), t(Raw(None).read, 2)
t(Raw('a', '\n', 'b').readline), t(Raw('a', IOError(4, 'again'), 'b').readall)
class Reader(_io._BufferedIOBase):
    def __init__(self, data):
        self.read = lambda size: data
t(Reader('ab').readinto, bytearray(2)), t(Reader(1).readinto, bytearray(1))
t(Reader(1).readline)
t(_io.BufferedReader(Raw(5), 4).read, 1), t(_io.BufferedReader(Raw(-2), 4).peek), t(_io.BufferedReader(Raw(None)).read, 2)
t(_io.BufferedReader(Raw('a', IOError(4, 'again'), 'b'), 4).read, 2)
t(_io.BufferedReader(Raw('abcd', 'ef', None), 4).read, 9)
memory = _io.BytesIO()
t(memory.__setstate__, ('a', 'b', None)), t(memory.__setstate__, ('a', 0, 1))
t(_io.StringIO().__setstate__, (u'a', None, 'b', None)), t(_io.StringIO.__new__(_io.StringIO).read)
t(_io.StringIO(u'a\rb\r\nc\n', '').readlines), t(_io.StringIO(u'a\nb', '\r\n').getvalue)
decoder = _io.IncrementalNewlineDecoder(None, False)
t(decoder.setstate, ('', 1)), t(decoder.decode, u'\na\r'), t(decoder.getstate), t(decoder.decode, u'b\n', True)
print decoder.newlines
