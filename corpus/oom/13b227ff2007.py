# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    if -7452 <= (~3):
        print 'at', 9
        observe((9).__sub__((not (18446744073709551616 | 65535))))
    else:
        any3 = 1.0
    str4 = (u''.encode('unicode-escape', 'xmlcharrefreplace')).center(9)
    observe(str4.rpartition(str4), str4)
    print True
except Exception as error:
    print 'raised', repr(error)
try:
    observe(long())
except Exception as error:
    print 'raised', repr(error)
try:
    if not 65536:
        raise IOError, ((),)
    else:
        str5 = ('-').lstrip()
        print 'at', 5
    for int6, any7 in zip(range(3), list((127, '{}Eggs', '\x80ab'))):
        print 164
        import _codecs, _io, sys
        class Raw(_io._RawIOBase):
            data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 2 + b'\xff'), 0, 0
            readable = writable = lambda self: True
            seekable = lambda self: True
            def call(self, *what):
                print what,
                self.calls += 1
                return self.calls == 5 + 0
            def readinto(self, target):
                if self.call('readinto', len(target)): pass
                part = self.data[self.at:self.at + min(len(target), 99)]
                target[:len(part)] = bytes(part)
                self.at += len(part)
                return len(part)
            def write(self, source):
                if self.call('write', len(source)): raise KeyError
                part = source.tobytes()[:3]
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
        stream = _io.TextIOWrapper(_io.BufferedRandom(Raw(), 4), 'own', None, None, 6 < 3)
        stream._CHUNK_SIZE = 4
        attempt('write', u'\u01c5' + u'\r')
        attempt('readlines', 1)
        attempt('write', u'\U0010ffff' + u'\r\n')
        attempt('read', 16)
        attempt('seek', 0)
        attempt('close')
        attempt('readlines', 2)
        attempt('readline', 9)
        observe(stream.newlines)
        attempt('close')
        print repr(Raw.data)
    else:
        print ('%c%c' % (u'\U0001d7d8', 'Eggs'.endswith((4294967296, len((1, 2))))))
        {}[-6]
except Exception as error:
    print 'raised', repr(error)
