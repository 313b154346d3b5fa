# Known difference: BufferedRandom.read1() raises its raw stream's error at once, where CPython returns None and raises later.
import _io
class Raw(_io._RawIOBase):
    readable = writable = seekable = lambda self: True
    seek = lambda self, offset, whence=0: 0
    readinto = lambda self, target: 1 / 0
results = []
try:
    results += [_io.BufferedRandom(Raw()).read1(1)]
    for _ in ():
        pass
except ZeroDivisionError:
    pass
print results
# py27: perturb=16 variant=11
