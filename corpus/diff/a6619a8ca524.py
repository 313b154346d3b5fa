from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _ast
def yielder1():
    for int2 in range(2):
        pass
        observe(_ast.ListComp())
    if isinstance(3, dict) and 'a':
        raise KeyError, 'a'
    yield bytearray(b'\x20\0')
    yield u'\nb'
def yielder3():
    print repr(1)
    yield (frozenset(frozenset({0: 'x', 8: 'y'})) & {1, 2, 3})
    observe((vars(type('Class', (), {'a': ((abs(5.83e-18) ** 8.7e6) + ((257).conjugate() - 4294967296))}))).iteritems())
    if 1073741824 != 14:
        return
bytearray4 = bytearray(b' Eggs,X ab ')
class Class5(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    def __iter__(self):
        self.left = 2
        return self
    def next(self):
        bytearray4[0:] = '"'
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return ((len(list('ab'))).bit_length()).bit_length()
    __length_hint__ = lambda self: 0
walker6 = Class5().__iter__()
str7 = 'spamb'
str8 = '\x0b\x1c'
try:
    print ((1 - 2 ** 128) // 256)
except Exception as error:
    print 'raised', repr(error)
try:
    print (8.2 - 7j), None
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray4.lower(), bytearray4)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({8: 'ab', 0: 'ab'}.get(complex(5e-324, 1.0)))
    def nullary9():
        assert (((2L - 3L) & -9) in walker6)
        observe((IOError('Hello World')).__new__(int))
        return cmp((), ('\n'[:]).count(' '))
    print repr(list(yielder1()))
    class Temp10(object):
        def __del__(self):
            print 'finalising'
            self.__class__.kept.append(self)
            del self.__class__.__del__
    Temp10.kept = []
    Temp10()
    print len(Temp10.kept)
    del Temp10.kept[:]
except Exception as error:
    print 'raised', repr(error)
try:
    def temp11(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            c = b * 2
            b = a / c
            if (c * 0.5) < 9:
                kept.append(b >> c)
        return a, b, kept
    observe(temp11(12, 7 + 1000))
except Exception as error:
    print 'raised', repr(error)
class Class12:
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __imul__(self, other, *rest):
        print 'in', 160
        return {'ab': (-3 ** 99), -1: 1}.items()
    def __ilshift__(self, other, *rest):
        pass
        return NotImplemented
    def __xor__(self, other):
        print 'in', 143
        return (1 * -1)
    __rxor__ = __xor__
    def __ne__(self, other):
        bytearray4[:] = '\x80'
        return walker6
    def __eq__(self, other):
        print 'in', 106
        return walker6
numeric13 = Class12()
try:
    observe((bytearray(2 * -1)).count(`(1e308j * 32767)`))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray4.fromhex(u'ff00'), bytearray4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=((0xffffffffL >> 62) + abs(2.2250738585072014e-308)): getattr(type(value), name).__get__(value)})().__nonzero__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str8, str7, bytearray4))
except Exception as error:
    print 'raised', repr(error)
