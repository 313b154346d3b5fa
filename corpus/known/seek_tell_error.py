# Known difference: a buffered seek() raises its raw stream's error from tell() at once, where CPython first flushes and seeks.
import _io
class Raw(_io._RawIOBase):
    readable = writable = seekable = lambda self: True
    tell = lambda self: 1 / 0
stream = _io.BufferedRandom(Raw())
stream.write('a')
try:
    stream.seek(5)
except Exception as error:
    print type(error).__name__
