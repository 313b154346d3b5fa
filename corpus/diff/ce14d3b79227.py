"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
long1 = 4L
dict2 = {017: (2 ** 127), 1.0: 4294967296}
tuple3 = (1,)
import cStringIO
StringI4, StringO5 = cStringIO.StringIO(b'ab'), cStringIO.StringIO()
import operator
def nullary6():
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=-1.60: getattr(type(value), name).__get__(value)})().__ne__(-7))
    list7 = [(item * -9 % 153, item)[3 % 2] for item in range(73)] + range(7, 93) + range(89, 0, -1)
    list7.sort(key=str)
    print hash(tuple(list7))
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 0 + b'a'), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 8 + 3
        def readinto(self, target):
            if self.call('readinto', len(target)): return None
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
    stream = _io.BufferedRWPair(Raw(), Raw(), 16)
    attempt('readinto', bytearray(4))
    attempt('readline', 6)
    attempt('close')
    print repr(Raw.data)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=cmp(-3, list7): getattr(type(value), name).__get__(value)})().__add__((~7)))
    return dict2
try:
    observe(operator.abs(-7611))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((dict(dict2, a=9007199254740993)).viewkeys())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.isMappingType(dict2))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(StringI4.readlines(), StringI4)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp8(object):
        def __del__(self):
            print 'finalising'
            self.__class__.kept.append(self)
            del self.__class__.__del__
    Temp8.kept = []
    Temp8()
    print len(Temp8.kept)
    del Temp8.kept[:]
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary9():
        observe(cStringIO.StringIO())
        observe((bytearray(b'\n')).translate(None, '*'))
        return False
    print repr(nullary6())
except Exception as error:
    print 'raised', repr(error)
try:
    print long1
except Exception as error:
    print 'raised', repr(error)
try:
    observe(StringI4.readline(1), StringI4)
    print repr(True)
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Print', None, [node('Repr', node('Str', 'a b  c'))], True))
    body.append(node('Return', None))
    body.append(node('Print', None, [node('Repr', node('Num', 2))], True))
    body.append(node('Assign', [node('Tuple', [name('a', 'Store'), name('c', 'Store')], node('Store'))], node('Tuple', [name('a'), name('b')], node('Load'))))
    temp10 = {'a': 'a', 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', [node('ClassDef', 'C', [], body, [])]), 'tree', 'exec') in temp10
    observe(temp10.get('a'), temp10.get('b'))
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
