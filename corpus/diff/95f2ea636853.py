# py27: pools-off
# A traceback quotes an empty line where the file has none.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    try:
        print 'at', 6
    finally:
        try:
            observe(round(-7139))
            raise bytearray(b' Hello World,b \xff ')
        except Exception:
            try:
                print 145
                print repr((-9223372036854775807 - 1))
                raise ValueError('bad')
            except Exception:
                print repr(9223372036854775807)
            def yielder3():
                print repr(u'aaa')
                print repr(dict(dict.fromkeys([(), 'a b  c'], u'b'), a=xrange(-8, 6, 1)))
                yield (set('a b  c') ^ set(set('')))
                print repr(frozenset(['', 1]))
                observe((-0j).__le__(((-5 ^ 2) >> 3)))
            print repr(list(yielder3()))
        print ('%s' % ((ord('b') ** 3),))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=IndentationError((-9223372036854775807 - 1)): getattr(type(value), name).__get__(value)})().__init__())
    print repr(abs(5e-324))
    iterator4 = iter(u'X\u0130')
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder5():
        import _codecs, _io, sys
        class Raw(_io._RawIOBase):
            data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 1 + b'b'), 0, 0
            readable = writable = lambda self: True
            seekable = lambda self: True
            def call(self, *what):
                print what,
                self.calls += 1
                return self.calls == 3 + 3
            def readinto(self, target):
                if self.call('readinto', len(target)): pass
                part = self.data[self.at:self.at + min(len(target), 1)]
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
        stream = _io.TextIOWrapper(_io.BufferedRandom(Raw(), 4), 'own', None, '', 2 < 3)
        stream._CHUNK_SIZE = 1
        attempt('readline', 0)
        attempt('seek', stream.tell())
        attempt('readline', 5)
        observe(stream.newlines)
        attempt('close')
        print repr(Raw.data)
        yield '12'
        observe(EnvironmentError({-2: 17008200000000000087288, 411: (u'-'.join(['a', 'b'])).translate({97: u'', 98: None})}))
        print repr((yield u'\u20ac'))
    print repr(list(yielder5()))
except Exception as error:
    print 'raised', repr(error)
