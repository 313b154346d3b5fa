"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
tuple1 = (1,)
int2 = 8
class Class3:
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 0
    def __eq__(self, other):
        print 'in', 165
        return (() != int2)
    def __lt__(self, other):
        print 'in', 140
        return (3 > int2 == int2)
    pass
keyed_thing4, keyed_thing5 = Class3(), Class3()
complex6 = 1j
dict7 = {'a': 'a', 'b': u'', 1: u'Eggs\0'}
frozenset8 = frozenset([0, 8, 16])
import _collections
defaultdict9 = _collections.defaultdict(None, {})
try:
    print repr(round(keyed_thing4))
except Exception as error:
    print 'raised', repr(error)
dict10 = {0: 'x', 8: 'y'}
try:
    print repr(cmp(int2, -9))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=UnicodeTranslateError((u'\xdf\0').join('ab'.split()), -1, -1, b'why'): getattr(type(value), name).__get__(value)})().__str__())
    observe(iter(([0] + [int11 - 256 for int11 in xrange(3) if int11 <= -9223372036854775807]).pop, 0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.deque([[9.223372036854775807e18, 18446744073709551615, ''], [[temp12 for temp12 in range(2)] for any13 in [] if 9 if temp12], (--6)], -1))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a')
    print repr(tuple1)
    try:
        print repr({'a': -7953, 'b': 1073741823, 1: 'a'}.get(0.0))
        raise ValueError('bad')
    except Exception:
        int14 = 18
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=2.5: getattr(type(value), name).__get__(value)})().__neg__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.defaultdict(int, dict10))
    observe(_collections.deque([3, 0, 1, 97734122], 3))
    pass
except Exception as error:
    print 'raised', repr(error)
try:
    class Old15:
        def __repr__(self): return '<thing 5>'
        def __hash__(self): return 8
        def __cmp__(self, other): return 1
        __int__ = __long__ = __index__ = lambda self: 5
        def __floordiv__(self, other):
            dict7['self'] = dict7
            return map((lambda value: value), xrange(9223372036854775805, 9223372036854775807))
        __rfloordiv__ = __floordiv__
        def __gt__(self, other):
            dict7[-2] = dict7.get(-2, 0) * 1
            return 11
        __contains__ = lambda self, item: ([3, 1, 2] < [(), 4611686018427387904, ''])
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old15(): getattr(type(value), name).__get__(value)})().__div__(Old15()))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(int2)
    finally:
        observe(((-8 + 5.5j)).__hash__())
except Exception as error:
    print 'raised', repr(error)
bytearray16 = bytearray(b'')
try:
    if ord('Z') != int2:
        try:
            print repr(keyed_thing4 == [])
            raise TypeError(-2, 2147483648)
        except Exception as error:
            print 'raised', repr(error)
        else:
            raise KeyError(0)
        finally:
            dict7.clear()
            print repr(tuple1)
    else:
        print repr(int2)
        observe(dict10.__eq__(dict10), dict10)
except Exception as error:
    print 'raised', repr(error)
import operator
try:
    def binary17(any18, any19):
        print repr(any18)
        if int2 % 2:
            return any18
        return cmp(any18, any19)
    print repr(binary17(xrange(3), dict7))
    int2 <<= 0
    print ('%8g' % (-int2))
    observe(complex6.__floordiv__((-6 + 9.5j)), complex6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict10, bytearray16, bytearray16))
except Exception as error:
    print 'raised', repr(error)
