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
    def yielder19():
        print (2 ** 53 + 1L)
        any20, any21 = temp22 = [('a b  c').lower(), 4]
        print repr((any20, any21))
        yield 0.0
        print
    print repr(list(yielder19()))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(u'7')
        import _io
        class Raw(_io._RawIOBase):
            data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 0 + b'\t'), 0, 0
            readable = writable = lambda self: True
            seekable = lambda self: False
            def call(self, *what):
                print what,
                self.calls += 1
                return self.calls == 9 + 8
            def readinto(self, target):
                if self.call('readinto', len(target)): self.close()
                part = self.data[self.at:self.at + min(len(target), 3)]
                target[:len(part)] = bytes(part)
                self.at += len(part)
                return len(part)
            def write(self, source):
                if self.call('write', len(source)): raise TypeError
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
        stream = _io.BufferedRWPair(Raw(), Raw(), 8)
        attempt('flush')
        attempt('peek', 5)
        attempt('flush')
        attempt('tell')
        attempt('readlines', None)
        attempt('close')
        print repr(Raw.data)
    except StandardError as error:
        print 'raised', repr(error)
    else:
        print repr(1073741824)
    finally:
        raise ValueError('bad')
        observe((bytearray(b'ab')).pop())
except Exception as error:
    print 'raised', repr(error)
