# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set(())
import operator
class Old2:
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 1
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    def __delslice__(self, *arguments):
        print 'store', repr(arguments)
        set1.update([u'ab', 1e308])
    def __format__(self, *rest):
        print 'in', 178
        return None
    def __floordiv__(self, other, *rest):
        print 'in', 193
        return ((2 ** 53 + 1L) - -7489)
instance3 = Old2()
tuple4 = (True, 1)
list5 = [0, (), 1]
class Class6(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 0
    def __iter__(self):
        self.left = 1
        return self
    def next(self):
        list5[0:0] = [3, 1, 2]
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return True
    __len__ = lambda self: None
walker7 = Class6().__iter__()
list8 = range(6)
try:
    observe(instance3.__ifloordiv__(instance3), instance3)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(list5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('b\r\n')
except Exception as error:
    print 'raised', repr(error)
try:
    import _md5
    md5_9 = _md5.new()
    observe(md5_9.digest(), md5_9.hexdigest())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(slice(-1, 0, -9223372036854775807) == walker7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list8.__iadd__(walker7), list8)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.__concat__(list5, list5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(instance3.__long__(), instance3)
except Exception as error:
    print 'raised', repr(error)
str10 = 'EggsHello World'
try:
    print ('%s' % (None,))
except Exception as error:
    print 'raised', repr(error)
def yielder11():
    for int12 in range(3):
        try:
            print repr((yield int12))
            print ('%*.*f' % (2 % 9, 3, -19L))
            observe(str10.title(), str10)
        finally:
            print repr(set1)
            temp13 = AttributeError(' 12,12 \n ')
            temp13.args = bytearray(b'ab')
            print repr(temp13.args), repr(temp13.message), repr(getattr(temp13, 'start', 0)), len(temp13.__dict__)
try:
    if False or bytearray(b'a b  c'):
        print repr(list8)
    else:
        print '{} {!r}'.format(((10747100000000000039182 | long('')), 5), 0x7f)
        1 / 0
    print (15264900000000000065840 - ((127).conjugate() / (65536 or 1)))
    observe(instance3.__getitem__(1), instance3)
except Exception as error:
    print 'raised', repr(error)
tuple14 = (u' Hello World \u01c5', -2147483648)
try:
    print repr((set1, list8, str10))
except Exception as error:
    print 'raised', repr(error)
