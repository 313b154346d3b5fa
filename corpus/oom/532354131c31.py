# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str4 = '\0'
try:
    try:
        observe(str4.isspace(), str4)
    except LookupError:
        try:
            print 101
            print 101
            iterator9 = iter({1, 2})
            raise ValueError('bad')
        except Exception:
            print repr({1, 2, 3})
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unichr(0x10ffff + 2))
    str8 = str4
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter(str4), set([0, 8, 16])))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(97763913)
except Exception as error:
    print 'raised', repr(error)
try:
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 5 + b'ab-'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: False
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 5 + 3
        def readinto(self, target):
            if self.call('readinto', len(target)): raise KeyError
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
    stream = Raw()
    attempt('readline', None)
    attempt('tell')
    attempt('close')
    attempt('write', b'ab' * 3)
    attempt('readlines', -1)
    attempt('write', b' a,a \r\n ' * 3)
    attempt('tell')
    attempt('truncate', -1)
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
try:
    temp10 = 3
    while temp10:
        temp10 -= 1
        print '{0:*=n}'.format((2 ** 127))
        if ([] <= 1073741823) and (True if str4 else 'ab'):
            if isinstance(0, type((-9223372036854775807 - 1))):
                print 'at', 8
    else:
        print repr(str4)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(type('Class', (), {'a': (-2147483648)})): getattr(type(value), name).__get__(value)})().__ne__(vars(type('Class', (), {'a': {0: 'x', 8: 'y'}}))))
except Exception as error:
    print 'raised', repr(error)
