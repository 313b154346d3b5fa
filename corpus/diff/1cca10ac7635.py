"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b' spam,12 - ')
class Class2(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __iter__(self):
        self.left = 1
        return self
    def next(self):
        pass
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return -5
    __len__ = lambda self: 1
walker3 = Class2().__iter__()
import _weakref
def unary4(any5):
    print 187
    observe(bytearray1.__ne__('''a1_'''[-1:-2:-1]), bytearray1)
    return walker3
class Class6(dict):
    __slots__ = ()
    tag = 4
    def __xor__(self, other):
        bytearray1[-1:0] = 'a b  c'
        return {1, 2, 3}
    __rxor__ = __xor__
    __missing__ = lambda self, key: (u'\uac01' and walker3)
dict7 = Class6({True: '\\', 'a b  c': [], 0: 1, '"': 2, 8: 3, 16: 4})
list8 = ['a', 0, 'ab']
class Class9(str):
    def __gt__(self, other):
        list8.append(hash(1))
        return ((-3 ** 99) ^ 0xffffffffL)
    def __format__(self, *rest):
        print 'in', 164
        return ''
    __getitem__ = lambda self, key: ['a'][key]
    def __ne__(self, other):
        print 'in', 102
        return NotImplemented
str10 = Class9(b'{}a1_')
try:
    def yielder11():
        [][-1]
        yield frozenset('ab')
        return
    print repr(list(yielder11()))
except Exception as error:
    print 'raised', repr(error)
import cmath
try:
    try:
        print 106
        print repr(u'\ufb01')
    finally:
        print 'at', 7
    dict7[True] = dict7.get(True, 0) * 1
    print repr(bytearray1)
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(walker3, c=1, **{'c': 2}))
except Exception as error:
    print 'raised', repr(error)
try:
    int12 = ((~(~(-1073741824))) ^ 256)
    observe(str10.decode('raw_unicode_escape', errors='replace'), str10)
    print repr(long(int12))
except Exception as error:
    print 'raised', repr(error)
try:
    iterator13 = enumerate('ab')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(ValueError())
    observe(set(repr((1,)[:0])))
    observe(list8.remove((96991429 // -4294967296)), list8)
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder14():
        for int15 in range(3):
            try:
                print repr((yield int15))
                any16, any17 = temp18 = iter((1, 2))
                print repr((any16, any17))
            finally:
                observe(bytearray1.rsplit('ab'), bytearray1)
                break
    print repr(unary4((2147483647 or 8)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict7.__contains__(1), dict7)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(dict7)
        raise SyntaxError
    except Exception:
        observe(cmath.phase(cmp(96520752, str10)))
    print repr(str10)
    observe(cmath.polar((9223372036854775808 / 10)))
    print repr((-len((list8 * 2))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray1, list8, dict7))
except Exception as error:
    print 'raised', repr(error)
