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
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    def __ge__(self, other):
        print 'in', 131
        return self
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: slice(7)
    def __int__(self):
        1 / 0
        return 2L
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: chr(-1)
    def __long__(self):
        pass
        return 2L
    def __neg__(self):
        print 'in', 146
        return [0, 0, 3, 9]
    def __add__(self, other):
        pass
        return self
    __radd__ = __add__
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: self
numeric2 = Class1()
list3 = [0b101, 4, 9, 2]
set4 = set(range(22))
import _io
BufferedRandom5 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'\'12'), 4)
class Class6:
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 8
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __index__(self):
        print 'in', 120
        return 1
    __int__ = __float__ = __index__
indexer7 = Class6()
list8 = []
try:
    import sys
    observe(sys.getprofile())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BufferedRandom5.seekable(), BufferedRandom5)
    def yielder9():
        for int10 in range(3):
            try:
                print repr((yield int10))
                print repr({'\'b': 1, -2: [], 18446744073709551615: 1, -2: 2, -1: 3, u'\x20': 4})
                return
            finally:
                observe(({1, 2, 3}).clear())
    print repr(list(yielder9()))
    observe(list3.__reversed__(), list3)
    try:
        print '{:<}'.format(numeric2)
        raise ValueError(424)
    finally:
        print 176
except Exception as error:
    print 'raised', repr(error)
try:
    observe(memoryview(bytearray(b'ab')).tolist())
    temp11 = 0
    while 1:
        temp11 += 1
        if temp11 > 2: break
        if bool((bytearray(b'a b  c') * 0)):
            continue
except Exception as error:
    print 'raised', repr(error)
try:
    if True and '':
        raise RuntimeError(18446744073709551615)
    else:
        print 106
        observe(set4.issuperset(frozenset()), set4)
except Exception as error:
    print 'raised', repr(error)
import _random
Random12 = _random.Random(32767)
try:
    observe(callable(indexer7))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((compile('class b: a = a\nb = b.a', 'text', 'exec')).__le__((lambda: 0).func_code))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list3.reverse(), list3)
except Exception as error:
    print 'raised', repr(error)
try:
    def varied13(a, b=-1, *tuple14, **dict15):
        observe(BufferedRandom5.seek(1, True), BufferedRandom5)
        return 256
        return a, b, tuple14, sorted(dict15.items())
    print repr(varied13(-6, 0b101))
except Exception as error:
    print 'raised', repr(error)
dict16 = {}
try:
    observe((u'\u2028\udc00').rindex(' ', 1, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    print list(((int17, ['spam', '', '']) for int17 in [1, 2, 3] if True and 017))
except Exception as error:
    print 'raised', repr(error)
import math
try:
    observe(Random12.getrandbits(63), Random12)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set4, list3, dict16))
except Exception as error:
    print 'raised', repr(error)
