"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    def __enter__(self):
        print 'in', 115
        return [3, 1, 2]
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 168
        return (1, 2)
manager2 = Class1()
int3 = 445
frozenset4 = frozenset(())
list5 = [12, 1, 2, -3]
str6 = ' ab,spam a1_ '
class Class7(tuple):
    __slots__ = ()
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: intern(b'a b  c')[-1:None:3]
    __hash__ = lambda self: 8
    __getitem__ = lambda self, key: [65535][key]
tuple8 = Class7((0, ' a1_,b spam '))
class Mortal9(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 0
    def __del__(self):
        print 'del', self.tag
        pass
try:
    observe((str6).isalnum())
    list10 = [int11 | int3 for int11 in [1, 2, 3] if int11 != int3]
    observe(divmod(-5, int3))
    observe((memoryview(bytearray(b'ab'))).__delitem__(1))
except Exception as error:
    print 'raised', repr(error)
try:
    def unary12(any13):
        print repr(u'a1_aaa')
        return any13
    print repr(unary12(next(iter(bytearray(b'ab')), 5e-324)))
    observe(((lambda: 0).func_code).__getattribute__('__class__'))
    import _io
    class Raw(_io._RawIOBase):
        data, at, calls = bytearray(b'one\ntwo\r\nth\xc3\xa9\rfour\n' * 0 + b' aaa,Eggs 12 '), 0, 0
        readable = writable = lambda self: True
        seekable = lambda self: True
        def call(self, *what):
            print what,
            self.calls += 1
            return self.calls == 8 + 2
        def readinto(self, target):
            if self.call('readinto', len(target)): raise AttributeError
            part = self.data[self.at:self.at + min(len(target), 1)]
            target[:len(part)] = bytes(part)
            self.at += len(part)
            return len(part)
        def write(self, source):
            if self.call('write', len(source)): raise IOError(4, 'interrupted')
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
    stream = _io.BufferedRandom(Raw(), 16)
    attempt('next')
    attempt('readable')
    attempt('write', b'ab' * True)
    attempt('read1', 5)
    attempt('readline', -1)
    attempt('readlines', 16)
    attempt('close')
    print repr(Raw.data)
    print repr('\r\n\\')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((set([-2, u'\u20ac'])).__isub__(frozenset()))
except Exception as error:
    print 'raised', repr(error)
try:
    for int14 in range(0):
        print 100
except Exception as error:
    print 'raised', repr(error)
int15 = 257
try:
    iterator16 = {1: 2}.itervalues()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(KeyError())
    observe(frozenset4.isdisjoint((32767, 32767, int15)), frozenset4)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(dict({'a': 2, (): 5e-324}, a=sum(xrange(1))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(0 >= (Mortal9(1) or int3))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'X\xdf').isdecimal())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int3, int15, list5))
except Exception as error:
    print 'raised', repr(error)
