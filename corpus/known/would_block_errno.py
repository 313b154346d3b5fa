# Known difference: a BlockingIOError from a buffered write has the errno EAGAIN, where CPython reports what an earlier call left in errno.
import _io


class Full(_io._RawIOBase):
    def writable(self):
        return True

    def write(self, data):
        return None


stream = _io.BufferedWriter(Full(), 4)
try:
    stream.write('more than fits')
except _io.BlockingIOError as error:
    print error.errno
