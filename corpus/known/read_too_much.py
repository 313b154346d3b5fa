# Known difference: readinto() raises ValueError if read() gives more than was asked for, where CPython writes past the buffer.
import _io


class Generous(_io._BufferedIOBase):
    def read(self, size):
        return 'x' * (size + 1)


data = bytearray('....')
try:
    Generous().readinto(memoryview(data)[:2])
except ValueError as error:
    print error
print data
