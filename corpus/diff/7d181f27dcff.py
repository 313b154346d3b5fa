from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import cmath
def yielder1():
    print 108
    def unary2(value, list3=[]):
        "It remembers."
        list3.append(len(list3))
        def nullary4():
            return value, list3[-2:], 92122835
        return nullary4()
    print repr(unary2(0))
    yield int(((65535 == 2147483647 == 2.5) | False > 0))
    observe(set('spamHello World'))
    print 'at', 4
class Class5(tuple):
    tag = float('inf')
tuple6 = Class5((7.2, True, 1))
def nullary7():
    generator8 = yielder1()
    print repr(next(generator8, 0))
    print repr(next(generator8, 0))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(93405415).bit_length(): getattr(type(value), name).__get__(value)})().__rmul__(('a b  c' < u'')))
    return {0: 'x', 8: 'y'}
unicode9 = u'ab'
try:
    try:
        print repr(unicode9)
    finally:
        {}[16]
        observe((UnicodeTranslateError(u'a\xe9', 1, 2, b'why')).start)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=unicode9: getattr(type(value), name).__get__(value)})().__gt__('a b  c'))
    observe((bytearray(b'{}')).expandtabs(-9223372036854775808))
except Exception as error:
    print 'raised', repr(error)
class Class10:
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __floordiv__(self, other):
        pass
        return self
    __rfloordiv__ = __floordiv__
    def __mul__(self, other):
        print 'in', 176
        return self
    __rmul__ = __mul__
    def __index__(self):
        print 'in', 162
        return -1
    __int__ = __long__ = __index__ = lambda self: 0
    def __format__(self, *rest):
        pass
        return ' a,ab a '
numeric11 = Class10()
try:
    observe(unicode9.find('12'), unicode9)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(classmethod(bool))
    observe(tuple6.__repr__(), tuple6)
    observe(input())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(unicode9)
        observe(tuple6.__contains__(u'spam'), tuple6)
        raise StopIteration, [None, '''12''', ((65536 ^ 257) & (4294967296 if True else -1))]
    except Exception:
        for int12 in range(2L):
            try:
                observe((memoryview(bytearray(b'ab'))).tobytes())
                print 'at', 3
            except LookupError as error:
                print 'raised', repr(error)
            else:
                observe(int12.__rshift__(3), int12)
                print 'at', 7
            finally:
                int12 //= 256
                observe(callable(unicode9))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('\x2012').translate(None, 'X'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('ab' + {15: True, -2: [], 0: 1, (-3 ** 99): 2, 1: 3, u'a': 4})
    try:
        print '{} {!r}'.format(tuple6, (('\x80' + 'ab') and (repr(4)).rjust(1)))
        raise ValueError('bad')
    except Exception:
        try:
            for int13 in range(2):
                print repr((+65535))
            observe(tuple6.__new__(type(-3.92)), tuple6)
        finally:
            print repr((''[:] + '%ab'))
    observe(tuple6.index(float('Infinity'), 2), tuple6)
    for int14 in range(0):
        print repr('a')
        continue
except Exception as error:
    print 'raised', repr(error)
try:
    observe(cmath.sinh(numeric11))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(tuple6.__getnewargs__(), tuple6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple6, tuple6, tuple6))
except Exception as error:
    print 'raised', repr(error)
