def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int7 = 0
try:
    print repr(('%+26s' % ((1, ' Eggs,12 aaa '),)) < 18446744073709551615)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int7.imag, int7)
    observe(hex((420 if True and int7 else int7)))
    print ((0, 6, 0) + (1, 2))
    any8 = coerce(95220533, (-0j ** 5))[:]
except Exception as error:
    print 'raised', repr(error)
try:
    for int9, any10 in zip(range(3), list([32767, 7, 5, 0b101])):
        for int11, any12 in zip(range(3), [temp13() for temp13 in [lambda: int14 for int14 in (int9, int7, 4611686018427387904)]]):
            continue
            int11 >>= 30
        else:
            print repr(int7)
            import _codecs, _io, sys
            class Raw(_io._RawIOBase):
                data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * True + b'ab'), 0, 0
                readable = writable = lambda self: True
                seekable = lambda self: True
                def call(self, *what):
                    print what,
                    self.calls += 1
                    return self.calls == 4 + 9
                def readinto(self, target):
                    if self.call('readinto', len(target)): return None
                    part = self.data[self.at:self.at + min(len(target), 99)]
                    target[:len(part)] = bytes(part)
                    self.at += len(part)
                    return len(part)
                def write(self, source):
                    if self.call('write', len(source)): raise IOError(4, 'interrupted')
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
            stream = _io.TextIOWrapper(_io.BufferedRandom(Raw(), 1), 'own', None, '\r\n', 0 < 3)
            stream._CHUNK_SIZE = 16
            attempt('tell')
            attempt('close')
            attempt('next')
            attempt('truncate')
            attempt('next')
            observe(stream.newlines)
            attempt('close')
            print repr(Raw.data)
        str15 = ' X,b Hello World '
    else:
        observe(KeyError(94231522, frozenset()))
except Exception as error:
    print 'raised', repr(error)
