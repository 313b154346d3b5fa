# Known difference: a raw stream's read() raises IOError if readinto() claims more than fits, where CPython reads past the buffer.
import _io


class Boastful(_io._RawIOBase):
    def readinto(self, room):
        return len(room) + 1


print len(Boastful().read(2))
