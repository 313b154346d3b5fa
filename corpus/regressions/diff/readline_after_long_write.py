# After a write that bypasses the buffer, each flush moves the raw stream back again.
import _io
stream = _io.BufferedRandom(_io.BytesIO('one\ntwo\nthree\n'), 4)
stream.write('12345')
stream.read(1)
stream.flush()
print repr(stream.readline())
