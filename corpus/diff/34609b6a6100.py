def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _io
try:
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 0 + b'ab'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: False
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 7 + 1
        def readinto(self, target):
            if self.call('readinto', len(target)): return 0
            part = self.data[self.at:self.at + min(len(target), 3)]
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
    stream = _io.BufferedRWPair(Raw(), Raw(), 2)
    attempt('write', b'a b  c' * 3)
    attempt('readline', None)
    attempt('read', 9)
    attempt('next')
    attempt('write', b'' * 2)
    attempt('write', b'' * 3)
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('').__getslice__(-2, False))
except Exception as error:
    print 'raised', repr(error)
