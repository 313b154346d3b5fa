# The calls that a buffered stream makes of a raw stream which is short or fails.
import _io
class Raw(_io._RawIOBase):
    left, fails = 11, False
    readable = writable = lambda self: True
    def readinto(self, target):
        print 'readinto', len(target),
        if not self.left and self.fails:
            self.left = 2
            raise KeyError
        count = min(self.left, 1)
        target[:count] = 'a' * count
        self.left -= count
        return count
    def write(self, source):
        print 'write', len(source),
        if len(source) == 7 and self.fails:
            raise KeyError
        return 1
def attempt(method, *arguments):
    try:
        print repr(method(*arguments))
    except KeyError:
        print 'failed'
for Raw.fails in False, True:
    for name, size in ('read', -1), ('read', 20), ('readline', -1):
        reader = _io.BufferedReader(Raw(), 4)
        attempt(reader.read, 3)
        attempt(getattr(reader, name), size)
        attempt(reader.read1, 9)
    writer = _io.BufferedWriter(Raw(), 4)
    attempt(writer.write, 'a' * 9)
    attempt(writer.close)
