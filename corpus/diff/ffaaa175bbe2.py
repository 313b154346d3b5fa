# py27: fail=067
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray4 = bytearray(b'a b  c')
try:
    observe(bin(9223372036854775808))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict({1: 12, 9007199254740993: 32767}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({0: 'x', 8: 'y'}.keys()).__iadd__(iter(list(divmod(9007199254740992.0, 1)))))
except Exception as error:
    print 'raised', repr(error)
try:
    for int5 in range(4):
        print 155
    observe(((a for a in 'b').gi_frame).f_builtins['len'])
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 0 + b''), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 6 + 4
        def readinto(self, target):
            if self.call('readinto', len(target)): pass
            part = self.data[self.at:self.at + min(len(target), 99)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            return len(part)
        def write(self, source):
            if self.call('write', len(source)): return 'a'
            part = source.tobytes()[:1]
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
    stream = _io.BufferedRandom(Raw(), 1)
    attempt('read', 4)
    attempt('read')
    attempt('write', b'' * 3)
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
