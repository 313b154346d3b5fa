# Known difference: a stream raises at once if reading its `closed` fails, where CPython goes on with the exception set.
import _io


class Stream(_io._IOBase):
    closed = property(lambda self: {}[0])


seen = []
try:
    seen.append(iter(Stream()))
    for item in ():
        pass
except KeyError:
    print len(seen)
