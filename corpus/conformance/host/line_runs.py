# Lines are cut from whole buffers. These end at the edges of those buffers, in each kind of line end.
import cPickle, cStringIO, io, tempfile

for end in '\n', '\r', '\r\n':
    data = ''.join('x' * size + end for size in (0, 15, 16, 1022, 1023, 1024, 987, 4094, 8191, 3)) + 'a\0\nb'
    scratch = tempfile.NamedTemporaryFile()
    scratch.write(data)
    scratch.flush()
    for mode in 'rb', 'rU':
        for read in list, file.readlines, lambda f: [f.read()], lambda f: list(iter(lambda: f.readline(1000), '')):
            with open(scratch.name, mode) as stream:
                print hash(tuple(read(stream))), repr(stream.newlines)
    print map(len, io.open(scratch.name, 'rb'))
    for newline in None, '', '\n', '\r', '\r\n':
        with io.open(scratch.name, encoding='ascii', newline=newline) as stream:
            print len(stream.readline()), stream.tell(), len(stream.read(5)), len(stream.readline(3)), map(len, stream), repr(stream.newlines)
        print map(len, io.StringIO(unicode(data), newline))

for encoding in 'utf-8', 'latin-1', 'ascii', 'utf-16-be', 'utf-16':
    sink = io.BytesIO()
    stream = io.TextIOWrapper(sink, encoding, 'replace')
    stream.writelines([u'a\xe9', u'\u20ac\n'])
    stream.flush()
    print repr(sink.getvalue())

stream = io.open(scratch.name, encoding='ascii')
stream.buffer.raw.close()
try:
    next(stream)
except ValueError as error:
    print error
sink = io.BytesIO('abc')
sink.seek(5)
sink.write('de')
sink.seek(6)
sink.write('fgh')
print repr(sink.getvalue())

# cPickle reads in place what a file has at hand, and leaves the file just after the pickle.
value = [range(3000), 'x' * 5000, u'\xe9', '', 1.5]
for protocol in 0, 2:
    data = cPickle.dumps(value, protocol) + cPickle.dumps(7, protocol) + 'rest'
    real = tempfile.TemporaryFile()
    real.write(data)
    real.seek(0)
    for source in real, cStringIO.StringIO(data):
        print cPickle.load(source) == value, cPickle.load(source), source.tell() - len(data), source.read()

# Long reads go straight into the result, which is sized from the file.
data = ''.join(map(str, range(9000)))
with io.open(scratch.name, 'wb') as stream:
    stream.write('ab')
    stream.write(data)
for opener in open, io.open, io.FileIO:
    for sizes in (-1, -1), (1, -1), (8192, 8193, 1, 10 ** 6, 1), (len(data) + 2, 1), (0, 3, 16384, -1):
        with opener(scratch.name, 'rb') as stream:
            pieces = map(stream.read, sizes)
            print map(len, pieces), ''.join(pieces) == 'ab' + data, stream.tell()
