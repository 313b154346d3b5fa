def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    if ('ab' in '') or 'a':
        print repr(127)
    else:
        assert (-2 + 017) == -7875 or 1, (4 * 017)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((frozenset('ab')).__repr__())
    observe(any(bytearray(b'ab')))
    observe(NotImplementedError(u'a', frozenset('ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 0 + b'aaa'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: False
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 3 + 2
        def readinto(self, target):
            if self.call('readinto', len(target)): return 0
            part = self.data[self.at:self.at + min(len(target), 1)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            return len(part)
        def write(self, source):
            if self.call('write', len(source)): return -1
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
    stream = _io.BufferedWriter(Raw(), 2)
    attempt('writelines', (str(int1) for int1 in [(-7418 ^ ((10 ** 30)).bit_length()), (32767 * (-65536))]))
    attempt('write', b'12' * 1)
    attempt('write', b' spam,aaa aaa ' * 2L)
    attempt('writelines', (u'', ('%(a)r %(b)+s' % {'a': bytearray(b'ab'), 'b': []}), ' b,b X '))
    attempt('fileno')
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
