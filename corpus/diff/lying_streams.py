# Streams and codecs whose methods give the wrong type, or use the stream that calls them.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _codecs, _io, sys
class Raw(_io._RawIOBase):
    readable = writable = seekable = lambda self: True
    def __init__(self, **methods):
        for name in methods: setattr(self, name, methods[name])
t(Raw(readinto=lambda room: 'a').read, 1), t(Raw(read=lambda size: 1).readall)
t(_io.BufferedReader(Raw(seek=lambda *a: -1, tell=lambda: 0)).seek, 9)
stream = _io.BufferedWriter(Raw(write=lambda data: 1 / 0, seek=lambda *a: 0), 4)
t(stream.write, 'a'), t(stream.seek, 0), t(stream.write, 'bcdef'), t(stream.write, 1), t(stream.close)
stream = _io.BufferedRandom(Raw(write=lambda data: 1 / 0, seek=lambda *a: 0), 4)
t(stream.write, 'a'), t(stream.peek), t(stream.close)
t(_io.BufferedRWPair, _io.BytesIO(), Raw(writable=lambda: False))
t(getattr, _io.BufferedRWPair.__new__(_io.BufferedRWPair), 'closed')
stream = _io.BytesIO()
stream.close()
t(stream.readinto, bytearray(1)), t(_io.StringIO().__setstate__, (u'a', 'x', 0, None))
t(_io.IncrementalNewlineDecoder(None, True).setstate, ('', 'a'))
t(_codecs.lookup_error('strict'), 1)
real, sys.modules['encodings'] = sys.modules.get('encodings'), type(sys)('encodings')
class Coder(object):
    def __init__(self, errors):
        self.decode, self.encode = lambda data, final=False: unicode(data), str
        self.getstate, self.setstate, self.reset = lambda: ('', 0), id, int
        if errors != 'strict':
            setattr(self, errors, lambda *a: 1 if errors[0] in 'deg' else 1 / 0)
class Codec(tuple):
    incrementalencoder = incrementaldecoder = Coder
_codecs.register(lambda name: Codec([lambda *a: (u'a', 1)] * 4))
for errors in 'decode', 'encode', 'getstate', 'setstate', 'reset':
    text = _io.TextIOWrapper(_io.BytesIO('a\nb'), 'own', errors, '\n', True)
    t(text.readline), t(text.tell), t(text.write, u'\n'), t(text.seek, 0, 2), t(text.seek, 0), t(text.read)
text = _io.TextIOWrapper(Raw(readable=bool, writable=bool, seekable=bool), 'own')
t(text.read), t(text.read, 1), t(text.read, 'a'), t(text.readline, None), t(text.write, u'a'), t(text.seek, 0)
print text.newlines
text = _io.TextIOWrapper(Raw(read1=lambda size: 1, read=lambda: 1, seekable=bool), 'own')
t(text.read), t(text.read, 1)
t(type('T', (_io.TextIOWrapper,), {'readline': lambda self: 1})(_io.BytesIO(), 'own').next)
t(repr, _io.TextIOWrapper.__new__(_io.TextIOWrapper)), t(bytearray, u'a', 'own')
