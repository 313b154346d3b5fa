# A seek inside the buffer makes no call of the raw stream.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * True + b'\''), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 6 + 2
        def readinto(self, target):
            if self.call('readinto', len(target)): raise RuntimeError
            part = self.data[self.at:self.at + min(len(target), 1)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            print 174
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
    stream = Raw()
    attempt('read', 6)
    attempt('write', b'Hello World' * 5)
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
try:
    for int1, any2 in enumerate(' Eggs,Hello World \x80 '):
        if int1 > 4: break
        print repr(any2)
        print repr(chr(255))
    def unary3(any4):
        print 162
        return 1.8e2
    print repr(unary3({1: (1, 2), -1: 1}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).rstrip())
except Exception as error:
    print 'raised', repr(error)
try:
    def unary5(any6):
        if True:
            for int7, any8 in zip(range(3), [(any9, int10) for any9 in '{}spam' for int10 in range(4)]):
                print 126
            else:
                print ((2 ** 127) // (-9223372036854775809 or 1L))
        else:
            observe((bytearray(b'ab')).strip(' X,aaa a '))
            if (-5.40 > ((-2 << 2) >> 60)):
                return any6
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=map((lambda value: len(repr(value))), list({0: 'x', 8: 'y'})[:]): getattr(type(value), name).__get__(value)})().__setitem__(slice(1, 2), ((13780000000000000071960 // (18248500000000000022827 or 1L))).bit_length()))
        return any6
    print repr(unary5(repr(1e23)))
except Exception as error:
    print 'raised', repr(error)
