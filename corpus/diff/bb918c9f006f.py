"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
deque1 = _collections.deque([1, 'a', ()], 1)
import datetime as datetime_module
import _struct
list2 = [18446744073709551615]
try:
    print repr({(2 ** 53 + 1L): 'a', 1: [], 0b101: 1, (): 2, 'a': 3, 'a': 4}.keys())
except Exception as error:
    print 'raised', repr(error)
class Class3(tuple):
    __getitem__ = lambda self, key: [-7547][key]
tuple4 = Class3((1, ''))
try:
    observe(tuple4.count(u'\u01c5a'), tuple4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_struct.unpack_from(b'=q', ('' * 4) * 9, -2))
except Exception as error:
    print 'raised', repr(error)
try:
    for int5 in range(0):
        if 6:
            raise AttributeError, (10 ** 30)
        else:
            print repr(list2)
            print '{a!s:>.3s}'.format(a=-7189)
        print repr(list2)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(dict.fromkeys(bytearray(b' aaa,a1_ b '), 'a b  c'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(1j not in {0: 'x', 8: 'y'}.viewkeys()): getattr(type(value), name).__get__(value)})().__rand__((u'\uac01' != '')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((UnicodeTranslateError(423)).__new__(list))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_struct.pack(b'qQ', -7124, 97))
except Exception as error:
    print 'raised', repr(error)
try:
    dict6 = {'a': 0, 'b': ' Eggs,a Hello World ', 1: 1}
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list2.__len__(), list2)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp7(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            a *= row[1 % 3]
            if a != b:
                kept.append(a % 1)
            c *= (c * 0.5)
        return a, b, kept
    observe(temp7(-7501, 7 / 4.0))
except Exception as error:
    print 'raised', repr(error)
try:
    class Old8:
        def __repr__(self): return '<thing 4>'
        def __hash__(self): return 8
        def __cmp__(self, other): return -1
        def __div__(self, other):
            list2[-1:] = (1, 2)
            return 1073741823
        __rdiv__ = __div__
        def __mul__(self, other):
            print 'in', 128
            return 1073741824
        __rmul__ = __mul__
        __int__ = __long__ = __index__ = lambda self: 0
        def __pow__(self, other):
            list2.append((-6 == int('1_0') > (256).conjugate()))
            return None
        __rpow__ = __pow__
        keys = lambda self: ['a', 0]
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old8(): getattr(type(value), name).__get__(value)})().__floordiv__(Old8()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old8(): getattr(type(value), name).__get__(value)})().__eq__(Old8()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old8(): getattr(type(value), name).__get__(value)})().__or__(Old8()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old8(): getattr(type(value), name).__get__(value)})().__int__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque1, tuple4, tuple4))
except Exception as error:
    print 'raised', repr(error)
