# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(int(x='Infinity'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'Eggsa1_').join(['a', 'b']))
    observe((memoryview(b'a b  c')[0L:]).strides)
    print repr(cmp(0, 'a b  c'))
    observe(({str(int2): int2 for int2 in [1, 2, 3] if int2}).viewkeys())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(' 12,Hello World - ')
except Exception as error:
    print 'raised', repr(error)
try:
    print format((1j * (-9223372036854775809 + (-3 ** 99))), '\x20.7G')
except Exception as error:
    print 'raised', repr(error)
try:
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 3 + b'abHello World'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 1 + 0
        def readinto(self, target):
            if self.call('readinto', len(target)): pass
            part = self.data[self.at:self.at + min(len(target), 1)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            return len(part)
        def write(self, source):
            if self.call('write', len(source)): raise AttributeError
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
    stream = _io.BufferedRandom(Raw(), 8)
    attempt('writelines', ['a', 'b'])
    attempt('writable')
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder3():
        try:
            temp4 = 3
            while temp4:
                temp4 -= 1
                observe(xrange(-6, 6, -2))
            else:
                observe(SyntaxWarning())
                return
            observe((set()).update([(~-9223372036854775807), -7097], [91588128, 6]))
            raise (OverflowError, KeyError), 0
        except Exception:
            yield [len(frozenset()), (4294967296 + 128)]
            assert (95823128 - 94582418)
        observe((ImportWarning(97871301)).__init__((-9, 1)))
        yield (((256 & 9223372036854775807) >> 5), pow(0L, 5))
        print repr(6)
        yield 1073741824
    print repr(list(yielder3()))
except Exception as error:
    print 'raised', repr(error)
