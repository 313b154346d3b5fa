# Known difference: without the host, _io does not import os and so warnings, and native code goes on showing warnings piece by piece.
import _io, _warnings, sys


class Pieces(object):
    def write(self, piece):
        print repr(piece)


sys.stderr = Pieces()
_warnings.warn_explicit('careful', UserWarning, 'file', 1)
