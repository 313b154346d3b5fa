"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    temp18 = (0.2 - 9j)
    temp18 **= 0
    print repr(temp18)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reversed([6, 4611686018427387904]))
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 5 + b'12aaa'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 2 + 0
        def readinto(self, target):
            if self.call('readinto', len(target)): pass
            part = self.data[self.at:self.at + min(len(target), 1)]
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
    stream = _io.BufferedRandom(Raw(), 16)
    attempt('seek', 7, 0)
    attempt('read1', 8)
    attempt('write', b'a b  c' * 2L)
    attempt('write', b'a b  c' * 1)
    attempt('seek', 6, 1)
    attempt('seek', 13, 0)
    attempt('readlines', 9)
    attempt('tell')
    attempt('close')
    print repr(Raw.data)
    observe(_io.BlockingIOError(1, u'\xdfab', 0))
    observe(abs((-9 + 0.5j)))
except Exception as error:
    print 'raised', repr(error)
