# A text stream gets None from a BufferedRandom whose raw read fails, and the error from a BufferedReader.
import _codecs, _io, sys
class Raw(_io._RawIOBase):
    readable = writable = seekable = lambda self: True
    seek = lambda self, offset, whence=0: 0
    readinto = lambda self, target: 1 / 0
class Coder(object):
    __init__ = setstate = lambda self, given: None
    getstate = lambda self: ('', 0)
class Codec(tuple):
    incrementalencoder = incrementaldecoder = Coder
sys.modules.setdefault('encodings', type(sys)('encodings'))
_codecs.register({'own': Codec(range(4))}.get)
for kind in _io.BufferedRandom, _io.BufferedReader:
    try:
        _io.TextIOWrapper(kind(Raw()), 'own').read(1)
    except Exception as error:
        print repr(error)
