# Known difference: a buffered stream that an argument's conversion detaches says so, where CPython goes on with a null pointer.
import _io


class Size(object):
    def __index__(self):
        stream.detach()
        return 1

    __int__ = __index__


stream = _io.BufferedReader(_io.BytesIO())
try:
    stream.read(Size())
except ValueError as error:
    print error
