# A buffered stream is not yet in use while the offset of seek() is converted.
import _io


class Offset(object):
    def __index__(self):
        return len(stream.read(2))


stream = _io.BufferedReader(_io.BytesIO('abcdef'))
print stream.seek(Offset(), 1), stream.read()
