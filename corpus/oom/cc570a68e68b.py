# A str template becomes unicode at the first unicode value, and starts that directive again.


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
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * True + b'aHello World'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 1 + 5
        def readinto(self, target):
            if self.call('readinto', len(target)): pass
            part = self.data[self.at:self.at + min(len(target), 99)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            return len(part)
        def write(self, source):
            if self.call('write', len(source)): return None
            part = source.tobytes()[:5]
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
    stream = _io.BufferedReader(Raw(), 2)
    attempt('readline', 2)
    attempt('read1', 0)
    attempt('tell')
    attempt('tell')
    attempt('write', b'ab' * 1)
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print None
        raise SyntaxError('bad')
    except Exception:
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    print 9007199254740992.0, None
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=int.real: getattr(type(value), name).__get__(value)})().__set__(0, ['a b  c', "a1_" 'aaa']))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        any1 = ''
    finally:
        print 118
        observe(ord(buffer('a1_\t')))
except Exception as error:
    print 'raised', repr(error)
