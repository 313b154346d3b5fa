# py27: pools-off
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b'a b  c')
dict2 = {}
def varied3(a, b=1, *tuple4, **dict5):
    if (-2147483648 not in dict5):
        return
    return a, b, tuple4, sorted(dict5.items())
import strop
dict6 = dict.fromkeys(range(8), 1)
import _sre
SRE_Pattern7 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None]) # keep
SRE_Match8 = SRE_Pattern7.search('xab ' + 'X')
class Class9(float):
    tag = 'ab'
    tag = 127
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: [[-1], ('b', 256), 'ab']
float10 = Class9(-7.44)
try:
    observe(zip())
except Exception as error:
    print 'raised', repr(error)
set11 = set(range(26))
class Class12(object):
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    __trunc__ = lambda self: '*'[1]
    def __pow__(self, other):
        dict6[u'a'] = long(u'\u06631')
        return NotImplemented
    __rpow__ = __pow__
    def __mod__(self, other):
        dict6[257] = 0
        return -2
    __rmod__ = __mod__
    def __irshift__(self, other, *rest):
        dict2.clear()
        return 'ab'
numeric13 = Class12()
class Class14:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    def __index__(self):
        pass
        return 2
    __int__ = __float__ = __index__
indexer15 = Class14()
try:
    print repr(next(dict6.iteritems(), cmp((), 0)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(1e308j + -2): getattr(type(value), name).__get__(value)})().__rdiv__((cmp({0: 'x', 8: 'y'}, 1073741824) + -18L)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'a1_').islower())
except Exception as error:
    print 'raised', repr(error)
def yielder16():
    print repr(set11)
    observe(SRE_Match8.span(9), SRE_Match8)
    yield 2
    for int17 in range(2):
        print repr((9223372036854775808).bit_length())
try:
    print 5j
except Exception as error:
    print 'raised', repr(error)
tuple18 = ()
try:
    def unary19(any20):
        for int21, any22 in enumerate(dict2):
            if int21 > 4: break
            print repr(any22)
            print repr(int21)
            def varied23(a, b=True, *tuple24, **dict25):
                print repr(tuple18)
                observe((bytearray(b'')).rpartition('\0'.join(('{0[0]}{1.real}'.format([tuple18], float10), 'a b  c', ''))))
                return a, b, tuple24, sorted(dict25.items())
            print repr(list(yielder16()))
        return tuple18
    print repr(varied3(((65536 & -9223372036854775807) if False else float10), c=dict2, *tuple18))
    observe(bytearray1.islower(), bytearray1)
except Exception as error:
    print 'raised', repr(error)
try:
    print numeric13,
    try:
        print 143
        observe(_sre.compile('spamX', 0, [19, 97, 1]))
        raise TypeError, frozenset('ab')
    except Exception:
        print 111
except Exception as error:
    print 'raised', repr(error)
try:
    observe(id.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray1, tuple18, dict2))
except Exception as error:
    print 'raised', repr(error)
