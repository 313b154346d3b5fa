from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _codecs
float1 = -5.20
import datetime as datetime_module
class Class2(datetime_module.tzinfo):
    def __repr__(self): return '<zone>'
    def utcoffset(self, moment): return datetime_module.timedelta(0, 1)
    def dst(self, moment): return datetime_module.timedelta(0, 1)
    def tzname(self, moment): return '0'
tzinfo3 = Class2()
datetime4, time5 = datetime_module.datetime(9999, 12, 31, 3, 38, 4, tzinfo=tzinfo3), datetime_module.time(23, 59, 59, 999999, tzinfo=tzinfo3)
import _ast
class Class6(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __len__(self):
        print 'in', 183
        return 3
    def __getitem__(self, key):
        print 'item', repr(key)
        pass
        return ['ab', ' '][key] if isinstance(key, (int, long)) else [485][:0]
    __iter__ = lambda self: iter([0, 127, ''])
    __getslice__ = lambda self, low, high: (low, high)
    __reversed__ = lambda self: iter([0, 2, 9, 65536])
container7 = Class6()
class Class8(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __iter__(self):
        self.left = 0
        return self
    def next(self):
        del container7[::-1]
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return {'ab': (), 0: 'ab'}
    __length_hint__ = lambda self: 0
walker9 = Class8().__iter__()
import cmath
try:
    observe(sorted('X', cmp, (lambda any10: (any10, 'a b  c'))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float1.__floordiv__(float1), float1)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp11:
        def write(self, text):
            print 'wrote', repr(text)
    temp12 = Temp11()
    print >>temp12, 18446744073709551615, ('%s' % ((1 - 2 ** 128),)),
    print >>temp12, u'\u20ac'
    print getattr(temp12, 'softspace', None)
except Exception as error:
    print 'raised', repr(error)
import _collections
defaultdict13 = _collections.defaultdict(list, {'a': 1, 'b': 0, 1: 'a'})
try:
    import sys
    record14 = sys.float_info
    observe(tuple(record14))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reversed([]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter((1, 2)), dict([(-8.24, 2147483648), ['a', 6L]])))
except Exception as error:
    print 'raised', repr(error)
class Class15(list):
    tag = 450
    __len__ = lambda self: 0
list16 = Class15([453, 1, 8, 1])
try:
    print repr(unicode({'': 7, True: [], 4611686018427387904: 1, 'Z': 2, 0: 3, 'a': 4}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((lambda: 0)).__getattribute__('__class__'))
    observe(long(float('1')))
    try:
        raise AttributeError, (9007199254740993, 1), None
    finally:
        print repr(list16)
        observe((unichr(127 * 7)[:-1]).isspace())
    container7[list16] = tuple({'a': 'spam', (8).bit_length(): float1}.viewitems())
    print repr(list16)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('12').lstrip('a'))
    observe(_ast.unaryop())
except Exception as error:
    print 'raised', repr(error)
try:
    print None
except Exception as error:
    print 'raised', repr(error)
try:
    str17 = '%'
except Exception as error:
    print 'raised', repr(error)
try:
    class ClassMeta18(type):
        def __new__(meta, name, bases, names):
            print name, sorted(names)
            return type.__new__(meta, name, bases, names)
        __call__ = lambda cls: (0, 0, -6)
    class Class19(object):
        __metaclass__ = ClassMeta18
        a = list16
        def __repr__(self): return '<thing 5>'
        def __hash__(self): return -1
        def __cmp__(self, other): return 0
    print repr(Class19()), isinstance('Z', Class19), issubclass(list, Class19), [item.__name__ for item in Class19.__mro__]
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list16, list16, list16))
except Exception as error:
    print 'raised', repr(error)
