# py27: each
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
    list1 = sorted(u'ab')
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 3 + b'b\r\n'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 5 + 5
        def readinto(self, target):
            if self.call('readinto', len(target)): raise SyntaxError
            part = self.data[self.at:self.at + min(len(target), 99)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            return len(part)
        def write(self, source):
            if self.call('write', len(source)): return 999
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
    stream = _io.BufferedReader(Raw(), 1)
    attempt('peek', 3)
    attempt('seek', 17, 1)
    attempt('readline', 1)
    attempt('seek', 15, 1)
    attempt('write', b'\n' * 3)
    attempt('write', b'a1_a1_' * 3)
    attempt('peek', 8)
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(('''Hello World''', 'ab'))
        observe((1.0).__rfloordiv__((9007199254740992.0 - 9)))
    finally:
        temp2 = 3
        while temp2:
            temp2 -= 1
            print repr('12b')
        else:
            1 / 0
            print repr(((--7013)).conjugate())
except Exception as error:
    print 'raised', repr(error)
