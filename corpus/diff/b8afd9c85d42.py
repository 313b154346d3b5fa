# What the compiler warns of, and the rules of its optimiser that few programs meet.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((bytearray(1 * True)).isspace())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((bytearray(b'ab') * 0)[:(2 ** 64)]).rpartition(' '))
except Exception as error:
    print 'raised', repr(error)
try:
    temp1 = ' b,12 % '
    temp1 += -3
    print repr(temp1)
    observe((BaseException()).__setstate__({'a': 95540724}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((buffer('', 5, 0)).__len__())
except Exception as error:
    print 'raised', repr(error)
try:
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 2 + b'Eggs'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 2 + 3
        def readinto(self, target):
            if self.call('readinto', len(target)): return -1
            part = self.data[self.at:self.at + min(len(target), 99)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            return len(part)
        def write(self, source):
            if self.call('write', len(source)): raise RuntimeError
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
    stream = _io.BufferedReader(Raw(), 4)
    attempt('readline')
    attempt('readline')
    attempt('readline', None)
    attempt('tell')
    attempt('peek', 5)
    attempt('read', 6)
    attempt('read', 0)
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
