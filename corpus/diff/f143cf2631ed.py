def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class9(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 1
    def __eq__(self, other):
        pass
        return True
    def __lt__(self, other):
        print repr(0xffffffffL)
        return ('Hello WorldX' in str(bytearray(b'ab')))
    pass
try:
    import _codecs, _io, sys
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 1 + b'ab'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 3 + 1
        def readinto(self, target):
            if self.call('readinto', len(target)): return -1
            part = self.data[self.at:self.at + min(len(target), 3)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            return len(part)
        def write(self, source):
            if self.call('write', len(source)): return None
            part = source.tobytes()[:99]
            self.data[self.at:self.at + len(part)] = part
            self.at += len(part)
            return len(part)
        def seek(self, offset, whence=0):
            self.at = max(offset + (0, self.at, len(self.data))[whence], 0)
            return self.at
        def truncate(self, size=None):
            del self.data[self.at if size is None else size:]
            return len(self.data)
    def attempt(name, *arguments):
        try:
            observe(getattr(stream, name)(*arguments))
        except Exception as error:
            print 'raised', repr(error)
    class Coder(object):
        held, convert = b'', _codecs.utf_8_decode
        __init__ = lambda self, errors: None
        reset = lambda self: self.setstate(0)
        getstate = lambda self: (self.held, 0)
        encode = lambda self, text: text.encode('utf-8')
        def setstate(self, state): self.held = state and state[0] or b''
        def decode(self, data, final=False):
            text, used = self.convert(self.held + data, 'replace', final)
            self.held = (self.held + data)[used:]
            return text
    class Codec(tuple): incrementalencoder = incrementaldecoder = Coder
    sys.modules.setdefault('encodings', type(sys)('encodings'))
    _codecs.register({'own': Codec(range(4))}.get)
    stream = _io.TextIOWrapper(_io.BufferedRandom(Raw(), 8), 'own', None, '\r\n', 6 < 3)
    stream._CHUNK_SIZE = 2
    attempt('flush')
    attempt('write', u'\n' + u'\r')
    attempt('tell')
    attempt('readline', 18)
    attempt('seek', stream.tell())
    observe(stream.newlines)
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('ab'.partition('*') // [(not repr('')), [(any10, int11) for any10 in tuple('a b  c') for int11 in range(1)], 9223372036854775807])
except Exception as error:
    print 'raised', repr(error)
