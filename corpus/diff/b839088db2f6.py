"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Mortal1(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 0
    def __del__(self):
        print 'del', self.tag
        raise ValueError(self.tag)
class Class2(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __len__(self):
        print 'in', 149
        return 0
    def __getitem__(self, key):
        print 'item', repr(key)
        if (([[2147483647], (True, u'\uac01'), -9223372036854775807] * 1) < [1, True, 'a1_']):
            return
        return [[-7191], (' X,a 12 ', 128), -2][key] if isinstance(key, (int, long)) else Mortal1(4)
    __iter__ = lambda self: iter([-5, 5, 3, 97504608])
    __contains__ = lambda self, item: (415 != Mortal1(7))
    __getslice__ = lambda self, low, high: (low, high)
    __getslice__ = lambda self, low, high: (low, high)
container3 = Class2()
import operator
complex4 = 1j
class Class5(long):
    tag = 2
long6 = Class5(18446744073709551616)
int7 = 7
class Mortal8(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return -1
    def __del__(self):
        print 'del', self.tag
        pass
try:
    print (float('-inf') * int7), {'a': -4.60, 'b': 'a', 1: 4294967295}
except Exception as error:
    print 'raised', repr(error)
class Class9(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 0
    def __cmp__(self, other): return 0
    def __len__(self):
        raise IOError()
        return 3
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 125
        return [' Hello World,spam ab '][key] if isinstance(key, (int, long)) else (filter((lambda value: value), map((lambda any11: (any11, {})), container3)) > ([int12 | 0b101 for int12 in [1, 2, 3] if int12 == int7] + [xrange(9223372036854775805, 9223372036854775807), (1073741823 + (10 ** 30))]))
    __getslice__ = lambda self, low, high: (low, high)
container10 = Class9()
try:
    def temp13():
        global shared14
        shared14 = (-7408,)
        print repr(shared14)
        if 0x7f == len({}):
            del shared14
    temp13()
    print repr(globals().get('shared14'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(complex4.__coerce__(-6.35), complex4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(any("spam" 'b'))
except Exception as error:
    print 'raised', repr(error)
class Class15:
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    a = b = 3
    a = True
    method = float('inf')
holder16 = Class15()
try:
    observe(input())
    for int17, any18 in enumerate(u'12\xbd'):
        if int17 > 4: break
        print repr(any18)
        try:
            try:
                continue
            finally:
                observe(long6.__rxor__(int7), long6)
            observe(((lambda a: lambda: a)(-9.89).func_closure[0]).__cmp__((lambda a: lambda: a)([0.49999999999999994, 1, '']).func_closure[0]))
            raise ValueError('bad')
        except Exception:
            holder16.method = any18
            print repr(int17)
    int7 /= -4294967296
    observe(operator.gt('b', {'a': -9223372036854775809, -1: True}.get(long6)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((IOError(4)).__new__(list))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(container10[:False])
except Exception as error:
    print 'raised', repr(error)
try:
    temp19 = 3
    while temp19:
        temp19 -= 1
        str20 = ('\x0b\x1c\0' + '{:0>7}{{}}'.format(False))
    else:
        class Temp21(object):
            def __enter__(self): return '0'
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return (int7 == container10)
        with Temp21():
            container3[::-2] *= 1
            print repr(int7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(complex4.__coerce__(0b101), complex4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int7.__long__(), int7)
    print repr(long6)
    if isinstance('a b  c', str):
        int7 = 6
        observe(complex4.__div__(2.5), complex4)
    elif int7 % 2:
        iterator22 = (any23 for any23 in repr(127))
        observe(({1: 2}.viewkeys()).__sub__(('').strip()))
    def temp24(any25):
        list26 = [{14: '\xe9Hello World', (10 ** 30): -1}]
        def nullary27():
            any29 = Mortal1(0)
            return any29
            return any25, list26
        any25 = any25
        return nullary27
    nullary28 = temp24('ab')
    print repr(nullary28()), len(nullary28.func_closure), nullary28.func_code.co_freevars
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.setslice(list((1, 2)), 1, 5, {0: 'x', 8: 'y'}.viewitems()))
    print repr(2.5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int7, int7, int7))
except Exception as error:
    print 'raised', repr(error)
