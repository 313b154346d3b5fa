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
    print '{:4n}{{}}'.format(18446744073709551615)
    observe(_collections.deque((int26 for int26 in (1, 2)), 4))
except Exception as error:
    print 'raised', repr(error)
try:
    for int34 in range(3):
        print 174
        observe(('b\xe9').partition('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp35(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            if (c * 0.5) <= c:
                kept.append(0.5 / (c + 300))
            c = a - c
            if 256 == 9:
                kept.append(row[9 % 3] - a)
        return a, b, kept
    observe(temp35(2 + 1000, 5 / 4.0))
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 1 + b'ab'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 2 + 2
        def readinto(self, target):
            if self.call('readinto', len(target)): pass
            part = self.data[self.at:self.at + min(len(target), 3)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            return len(part)
        def write(self, source):
            if self.call('write', len(source)): return None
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
    stream = _io.BufferedRandom(Raw(), 16)
    attempt('read', -1)
    attempt('tell')
    attempt('read', 12)
    attempt('close')
    print repr(Raw.data)
    observe((bytearray(b'ab')).__iadd__(str(3.9)))
except Exception as error:
    print 'raised', repr(error)
