# Known difference: a buffered stream refuses __init__ while it calls its raw stream, where CPython frees the buffer that is in use.
import _io
class Raw(_io._RawIOBase):
    def readable(self):
        return True
class Meddler(Raw):
    def tell(self):
        try:
            print stream.__init__(Raw())
        except RuntimeError:
            print 'refused'
        return 0
stream = _io.BufferedReader(Raw())
stream.__init__(Meddler())
# py27: perturb=4 variant=1
