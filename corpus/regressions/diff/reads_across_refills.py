# No read ends where the buffer does, so each refill moves what is left to the front.
import _io

stream = _io.BufferedReader(_io.BytesIO('abcdefg\n' * 9), 4)
print stream.read(1)
for turn in range(4):
    print repr(stream.read(4)), repr(stream.readline()), stream.tell()
print repr(stream.read())
