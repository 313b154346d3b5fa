"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list6 = [0]
try:
    list6 += [True, 1, -19L]
    print repr((coerce(489, (1.0 // (127 or 1))) + (128, 6.2)))
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 3 + b'ab'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 0 + 2
        def readinto(self, target):
            if self.call('readinto', len(target)): return 'a'
            part = self.data[self.at:self.at + min(len(target), 99)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            return len(part)
        def write(self, source):
            if self.call('write', len(source)): return 0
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
    stream = _io.BufferedRandom(Raw(), 2)
    attempt('readline', 0)
    attempt('seek', 7, 2)
    attempt('readline')
    attempt('tell')
    attempt('writelines', (('ab' + 'a b  c')).zfill(0))
    attempt('close')
    print repr(Raw.data)
    observe(cmp(cmp(list([]), -3), frozenset()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(list('aaa\x20') // ((complex(0.0, -0.0) + 6.7) * -0.0))
except Exception as error:
    print 'raised', repr(error)
