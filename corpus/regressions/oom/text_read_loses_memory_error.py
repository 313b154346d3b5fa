"""A generated program."""
def observe(*values):
    if hasattr(type(value), 'next'):
        value = [item for _, item in zip(range(6), value)]
    kind = type(value).__name__
    plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
    print repr(value) if plain else kind,
    print
str1 = 'Hello World%'
list2 = [3, 1, 2]
tuple3 = (1, 2)
set4 = set('abc')
str5 = ' b,b \r\n '
try:
    observe(((lambda a, *b: b).__get__(1)).__getattribute__('__class__'))
    observe(list2.__rmul__(True), list2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((memoryview(b'ab')[-1:]).tolist())
except Exception as error:
    print 'raised', repr(error)
try:
    if ((sorted(iter((1, 2))) and '\x20Hello World') < (str1 + 'ab')) or ('b').rindex('Z', -1):
        list2 += [97595415, 1, ' Eggs,b \r\n ']
        import _codecs, _io, sys
        class Raw(_io._RawIOBase):
            data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 2L + b'\t'), 0, 0
            readable = writable = lambda self: True
            seekable = lambda self: True
            def call(self, *what):
                print what,
                self.calls += 1
            def readinto(self, target):
                if self.call('readinto', len(target)): pass
                part = self.data[self.at:self.at + min(len(target), 3)]
                target[:len(part)] = bytes(part)
                self.at += len(part)
                return len(part)
            def write(self, source):
                if self.call('write', len(source)): pass
                self.data[self.at:self.at + len(part)] = part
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
        class Coder(object):
            held, convert = b'', _codecs.utf_8_decode
            __init__ = lambda self, errors: None
            reset = lambda self: self.setstate(0)
            getstate = lambda self: (self.held, 0)
            def setstate(self, state): self.held = state and state[0] or b''
            def decode(self, data, final=False):
                text, used = 'replace'
                print used
                return text
        class Codec(tuple): incrementalencoder = incrementaldecoder = Coder
        sys.modules.setdefault('encodings', type(sys)('encodings'))
        _codecs.register({'own': Codec(range(4))}.get)
        stream = _io.TextIOWrapper(_io.BufferedRandom(Raw(), 2), 'own', None, None, 9 < 3)
        stream._CHUNK_SIZE = 1
        attempt('readlines', -1)
        print 5
        None
        'seek'
        'tell'
        print stream.newlines
        'close'
        print Raw.data
    else:
        list2.insert(1, str1)
    print float(u'1e-326')
except Exception as error:
    print repr(error)
try:
    observe(int)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).join(str5.split()))
    print repr(b=walker7)
except Exception as error:
    print repr(error)
try:
    pass
    print int13
    set4
    print (5 // -1)
    print ['ab', 'a']
    import itertools
    temp14 = itertools.groupby(range(5), (lambda value: value != -9223372036854775807))
    print ''
    observe(temp15, temp16, '', temp16)
    print range(3)
except Exception as error:
    print 'raised'
