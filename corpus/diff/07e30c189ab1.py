# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str2 = 'ab'
try:
    observe(setattr(lambda: 0, 'a', ('a b  c').count('a')))
    observe(({-9.19, 8}).clear())
    observe(apply(repr, [-7192], {}))
    print True
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str2.index('*', 0), str2)
except Exception as error:
    print 'raised', repr(error)
try:
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 4 + b'\\X'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: False
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 6 + 2
        def readinto(self, target):
            if self.call('readinto', len(target)): raise TypeError
            part = self.data[self.at:self.at + min(len(target), 99)]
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
    stream = _io.BufferedReader(Raw(), 1)
    attempt('write', b'ab' * 1)
    attempt('peek', -1)
    attempt('write', b'' * 3)
    attempt('readlines', 0)
    attempt('readinto', bytearray(1))
    attempt('readinto', bytearray(7))
    attempt('read', None)
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
