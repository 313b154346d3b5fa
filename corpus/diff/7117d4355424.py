"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def binary1(any2, any3):
    observe(float(5.3))
    if (any3 is not None) and any3:
        return any2
    return cmp(any2, any3)
set4 = set(())
import future_builtins
class Mortal5:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 1
    def __del__(self):
        print 'del', self.tag
        pass
def nullary6():
    observe((Exception(True)).__init__(str('')))
    observe(set4.difference_update(), set4)
    bytearray7 = bytearray(b'abcdef')
    memoryview(bytearray7)[-2] = ' aaa,Eggs , '
    print repr(bytearray7)
    any8 = -5
    return any8
dict9 = {95980847: 0, 1L: 32767}
dict10 = dict.fromkeys(range(17), ' Hello World,Hello World Eggs ')
try:
    dict10[16] = Mortal5(9)
    print repr(dict10)
except Exception as error:
    print 'raised', repr(error)
class Class11(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __iter__(self):
        self.left = 2L
        return self
    def next(self):
        dict9[8] = Mortal5(4)
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return [int13 & (128).conjugate() for int13 in [1, 2, 3] if int13 != (-5 % -4294967296)]
    __len__ = lambda self: 0
walker12 = Class11().__iter__()
try:
    observe((dict10).update())
except Exception as error:
    print 'raised', repr(error)
try:
    temp14 = 3
    while temp14:
        temp14 -= 1
        continue
    else:
        for int15 in range(1):
            print repr(())
    observe(hex((-0 % 10)))
    observe(PendingDeprecationWarning())
    def varied16(a, b=0, *tuple17, **dict18):
        try:
            return [11, 8, 9, 1073741823]
            print {'\x80': 10, 'a': 'ab'}
            raise ValueError((7, u''))
        except Exception:
            try:
                dict10[-6] = dict10.get(-6, 0) * 1
                print repr(tuple17)
                list19 = ['{:{}.{}}'.format(2.2250738585072014e-308, 0, 9), [2147483648, 2, 2, 1073741824]]
            except (RuntimeError, RuntimeError) as error:
                print 'raised', repr(error)
            else:
                print 198
                raise AttributeError, ('\r\nb', 0), None
            finally:
                observe(future_builtins.ascii({(1, 'a'): 2147483647, -2: -2}))
        return a, b, tuple17, sorted(dict18.items())
    print repr(nullary6())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(1e308j)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict9.popitem(), dict9)
except Exception as error:
    print 'raised', repr(error)
class Class20(object):
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __iter__(self):
        self.left = 2
        return self
    def next(self):
        print 'in', 133
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return {16: 'a', 65536: [], -0: 1, -9223372036854775809: 2, '': 3, 2.0e2: 4}
    pass
walker21 = Class20().__iter__()
unicode22 = u' '
def unary23(any24):
    print 133
    print repr({1.0: 0L, 1L: [], (): 1, 1: 2, 'spam': 3, 4294967296: 4})
    return (0.5 - 1j)
raise SystemExit(0)
