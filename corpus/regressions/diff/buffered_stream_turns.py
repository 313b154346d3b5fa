# Every three of these calls in a row make the same calls of the raw stream as CPython's do.
import _io
class Raw(_io._RawIOBase):
    readable = writable = seekable = lambda self: True
    def __init__(self):
        self.file, self.counts = _io.BytesIO('abcde;fghij\nklmnop;qrs'), []
    def count(self, size):
        count = self.counts.pop() if self.counts else size
        if count == 'fail':
            raise KeyError
        return count and min(count, size)
    def seek(self, offset, whence=0):
        print 'seek%r' % ((offset, whence),),
        return self.file.seek(offset, whence)
    def truncate(self, size):
        return self.file.truncate(size)
    def readinto(self, target):
        print 'readinto(%d)' % len(target),
        count = self.count(len(target))
        return count and self.file.readinto(target[:count])
    def write(self, source):
        print 'write(%r)' % source.tobytes(),
        count = self.count(len(source))
        return count and self.file.write(source[:count])
CALLS = [('read', 1), ('read', 6), ('write', '1'), ('write', '234567'), ('seek', 2), ('readline', 5), ('flush',), ('peek',)]
def attempt(stream, calls):
    for call in calls:
        try:
            print repr(getattr(stream, call[0])(*call[1:])),
        except (KeyError, IOError) as error:
            print type(error).__name__,
    del stream.raw.counts[:]
    print stream.tell(), stream.close(), repr(stream.raw.file.getvalue())
for first in CALLS:
    for second in CALLS:
        for third in CALLS[:5]:
            attempt(_io.BufferedRandom(Raw(), 4), [first, second, third])
        for counts in [None, 1], ['fail', 2]:
            stream = _io.BufferedRandom(Raw(), 4)
            stream.raw.counts = counts
            attempt(stream, [('write', '89'), first, second, ('truncate', 9)])
