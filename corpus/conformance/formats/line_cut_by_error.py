# After a read fails in the middle of a line, tell() gives the start of the last chunk.
import _io

class Raw(_io._RawIOBase):
    readable = seekable = lambda self: True
    def __init__(self, reads):
        self.at, self.reads = 0, reads
    def seek(self, offset, whence=0):
        self.at = offset + (0, self.at, 9)[whence]
        return self.at
    def readinto(self, room):
        self.reads -= 1
        if self.reads == -1:
            raise KeyError
        data = 'abcdefg\nh'[self.at:self.at + 2]
        room[:len(data)] = data
        self.at += len(data)
        return len(data)

for reads in range(3):
    for first in 0, 1:
        for method, arguments in ('readline', ()), ('read', (6,)):
            text = _io.TextIOWrapper(_io.BufferedReader(Raw(reads), 2), 'ascii')
            try:
                text.read(first)
                getattr(text, method)(*arguments)
            except KeyError:
                print reads, first, method, text.tell(), repr(text.read(2))
