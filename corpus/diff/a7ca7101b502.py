from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b'a1_')
class Class2:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return -1
    def __iter__(self):
        self.left = 0
        return self
    def next(self):
        del bytearray1[:]
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return (('%7c' % 128)).startswith(' ')
    pass
walker3 = Class2().__iter__()
class Class4(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __call__(self, *tuple5, **dict6):
        print 'in', 197
        return tuple5, sorted(dict6)
caller7 = Class4()
dict8 = {}
import _random
Random9 = _random.Random(-2)
class Class10(object):
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 1
    def __enter__(self):
        dict8.pop(frozenset('ab'), 0)
        return -1
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 104
        return {7, 0}
manager11 = Class10()
try:
    observe(Random9.getstate()[:3], Random9)
except Exception as error:
    print 'raised', repr(error)
import _codecs
try:
    print repr((lambda (a, b), c=0: (c, b, a))(((0.5 ** 3), walker3)))
except Exception as error:
    print 'raised', repr(error)
try:
    print format(413, '#b')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray1.expandtabs(20), bytearray1)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp12(object):
        a = 9
        def m(self): return 'base'
    class Temp13(Temp12):
        def __init__(self): self.b = 7
    class Temp14(dict):
        a = b = -2147483648
        def m(self): return 'other'
    def temp15(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(0)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe([each][0].a, [each][0].m())
                    each.b = [turn]
                except AttributeError:
                    print 'missing',
            if turn == 1:
                thing.__dict__.update(dict.fromkeys(range(5)))
            if turn == 2:
                thing.__dict__[u'm'] = property(lambda self: int, lambda self, value: observe('set', value))
        print
    temp15(Temp12, Temp13, Temp14)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((int.__add__).__get__(None, dict))
except Exception as error:
    print 'raised', repr(error)
try:
    if not caller7:
        print repr((' X,X Hello World ' + ('%.6G' % 2.5)))
        raise ValueError('bad')
    else:
        for int16, any17 in enumerate(dict8):
            if int16 > 4: break
            print repr(any17)
            print '{0:0>#d}'.format((-12L - (((2 ** 53 + 1L) ^ 18446744073709551616) * int16)))
except Exception as error:
    print 'raised', repr(error)
try:
    for int18 in range(3):
        print 'at', 3
        if not (0,):
            print 'at', 6
except Exception as error:
    print 'raised', repr(error)
try:
    def temp19(a):
        class Inner(object):
            b = a
            c = [a for _ in 'xy'], list(a for _ in 'x')
            try:
                print repr(1)
                raise UnicodeEncodeError((10 ** 30))
            except Exception:
                print 'at', 8
            def get(self):
                return a, self.b
        return Inner().get(), sorted(Inner.__dict__)
    print repr(temp19(-1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(pow(pow((long(8) / (3L or 1L)), 2), 32, 2))
    print (5.7 - 1j), -1
    with manager11 as any20:
        print repr(sorted(((int21, 1) for int21 in xrange(9223372036854775805, 9223372036854775807) if 257 <= 4294967296)))
        raise OverflowError, None
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
