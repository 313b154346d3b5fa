# py27: each
from __future__ import division
import _io
class Raw(_io._RawIOBase):
    readable = writable = lambda self: True
    seekable = lambda self: True
    def readinto(self, target):
        return 1
    def seek(self, offset, whence):
        return 0
def attempt(name, *arguments):
    getattr(stream, name)(*arguments)
stream = _io.BufferedRandom(Raw())
attempt('readinto', bytearray(1))
