# A seek inside the buffer makes no call of the raw stream.
import _io
class Raw(_io._RawIOBase):
    readable = seekable = lambda self: True
    seek = lambda self, offset, whence=0: 4
    def readinto(self, target):
        print 'readinto'
        target[:4] = 'abcd'
        return 4
stream = _io.BufferedReader(Raw(), 4)
stream.read(1)
stream.seek(1, 1)
stream.read(1)
