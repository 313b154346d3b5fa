"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    observe(enumerate([r'\n12', 'a b  c']))
    print repr((yield 0))
    yield tuple({1: 2}.viewitems())
    if True or -14L:
        print repr((yield 94127169))
    observe(memoryview(b'abcdef').tolist())
frozenset2 = frozenset([-2, u'XEggs', 255, 497, True, ()])
import _ast
list3 = [467]
long4 = 18446744073709551616
dict5 = {0: 'x', 8: 'y'}
import math
try:
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 2 + b' b,Hello World a '), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: False
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 6 + 1
        def readinto(self, target):
            if self.call('readinto', len(target)): return 0
            part = self.data[self.at:self.at + min(len(target), 99)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            return len(part)
        def write(self, source):
            if self.call('write', len(source)): return -1
            part = source.tobytes()[:3]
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
    attempt('tell')
    attempt('seek', 9, 0)
    attempt('readline', 8)
    attempt('read', 0)
    attempt('peek', 13)
    attempt('readline')
    attempt('read', 9)
    attempt('close')
    print repr(Raw.data)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((list3).__iadd__(u'\udc00\u20ac'))
except Exception as error:
    print 'raised', repr(error)
try:
    temp6 = 3
    while temp6:
        temp6 -= 1
        print format(complex(int(True), 9.223372036854775807e18), '+.9E')
    else:
        print repr(list3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict5.values(), dict5)
except Exception as error:
    print 'raised', repr(error)
try:
    long4 = (2 ** 127)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.Expression())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(frozenset2.__cmp__({1, 2, 3}), frozenset2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).extend(list3))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list3, dict5, dict5))
except Exception as error:
    print 'raised', repr(error)
