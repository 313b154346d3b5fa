# Known difference: BufferedRandom.read1() raises its raw stream's error at once, where CPython returns None and raises later.
import _io
class Raw(_io._RawIOBase):
    readable = writable = seekable = lambda self: True
    seek = lambda self, offset, whence=0: 0
    readinto = lambda self, target: 1 / 0
try:
    _io.TextIOWrapper(_io.BufferedRandom(Raw()), 'ascii').read(1)
except Exception as error:
    print type(error).__name__
