# Known difference: a buffered stream's readline() after a write goes on from its place, where CPython may lose it and give old bytes again.
import _io
stream = _io.BufferedRandom(_io.BytesIO('one\ntwo\nthree\n'), 4)
stream.write('12345')
stream.read(1)
stream.flush()
print repr(stream.readline())
