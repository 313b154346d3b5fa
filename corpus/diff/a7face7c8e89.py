# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import _codecs, _io, sys
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 1 + b'X'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 0 + 1
        def readinto(self, target):
            if self.call('readinto', len(target)): pass
            part = self.data[self.at:self.at + min(len(target), 1)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            return len(part)
        def write(self, source):
            if self.call('write', len(source)): pass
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
    stream = _io.TextIOWrapper(_io.BufferedRandom(Raw(), 16), 'own', None, None, 1 < 3)
    stream._CHUNK_SIZE = 4
    attempt('readline', -1)
    attempt('next')
    attempt('flush')
    attempt('__enter__')
    attempt('read', None)
    observe(stream.newlines)
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(65535)
    print repr(slice(2))
    if not '''Hello World''':
        print repr((len(bytearray(b'ab')) << 31) / ((int('9333000000000000000009') % 1) + 017))
        raise ValueError('bad')
    else:
        print repr(2147483648)
        observe((u'ba1_').decode())
except Exception as error:
    print 'raised', repr(error)
