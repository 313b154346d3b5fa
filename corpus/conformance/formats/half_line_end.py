# A line that reaches its limit at a "\r", which may be half of its end, in each size of chunk.
import io
class Noisy(io.BytesIO):
    def read1(self, size):
        calls.append(size)
        return io.BytesIO.read1(self, size)
for newline in '\r\n', '\r', '', None:
    for data in 'ab\r\ncd', 'a\r\r\nb\r', '\r\xc3\xa9\r\n', '\r':
        for chunk in 1, 2, 3:
            print repr(newline), repr(data), chunk,
            for limit in 1, 2, 3:
                calls = []
                stream = io.TextIOWrapper(Noisy(data), 'utf-8', newline=newline)
                stream._CHUNK_SIZE = chunk
                for _ in range(4):
                    print (stream.readline(limit), len(calls), int(stream.tell() & 0xff)),
            print
