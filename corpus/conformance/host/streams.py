# Edges of reading and writing: _io, marshal and cPickle.
import _io, cPickle, marshal, posix, warnings

reader, writer = posix.pipe()
print repr(_io.FileIO(writer, 'w').write('ab')), repr(_io.FileIO(reader).readinto(bytearray(2)))

# Comparing the first two keys warns, and the warning closes the file.
reader, writer = posix.pipe()
posix.write(writer, '{s\1\0\0\0\xffNu\2\0\0\0\xc3\xbfN0')
posix.close(writer)
source = posix.fdopen(reader)
warnings.showwarning = lambda *details: source.close()
try:
    marshal.load(source)
except EOFError:
    print source.closed

pickler = cPickle.Pickler(1)
pickler.dump(1)
try:
    pickler.dump(lambda: 0)
except TypeError:
    print repr(pickler.dump(2).getvalue())
