# Iterating takes no snapshot, so a later tell() works from the one before.
import _io
stream = _io.TextIOWrapper(_io.BytesIO('one\ntwo\nthree\nfour\nfive\n'), 'ascii')
stream._CHUNK_SIZE = 8
print stream.readline(5), stream.readlines(5)
stream.flush()
print stream.tell()
