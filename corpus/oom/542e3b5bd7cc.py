from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str1 = 'ab'
import datetime as datetime_module
class Class2(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __len__(self):
        print 'in', 164
        return 2L
    def __getitem__(self, key):
        print 'item', repr(key)
        pass
        return [[456], (True, 99994656), 6][key] if isinstance(key, (int, long)) else 'a b  c'
    def __delslice__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 123
container3 = Class2()
class Class4(tuple):
    __hash__ = lambda self: 2 ** 64
    tag = 2147483647
    tag = ()
tuple5 = Class4((1, 2))
str6 = '\r\n'
try:
    for int7 in range(2):
        try:
            observe(observe.__name__)
        except OverflowError as error:
            print 'raised', repr(error)
        else:
            print repr(min(sorted(divmod(0.1, -1)), container3))
        finally:
            if (str6).isalnum() or {8: 0, 1: (-3 ** 99)}:
                print 115
            elif int7 % 2:
                print 190
                observe(classmethod(repr))
        if 1.0:
            if ('Hello World' < (not u'\u0130\u20ac')):
                continue
except Exception as error:
    print 'raised', repr(error)
try:
    observe(([-3, 'a', 16]).__getslice__(0, 0L))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((32767 + ((8 % 3) % -4294967296)))
except Exception as error:
    print 'raised', repr(error)
try:
    container3[:2] *= 1
    print repr(str1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple5 + tuple5))
    str8 = ''
    print repr(min(tuple5, str6))
    observe(SystemError(len({'a': 0, 'b': 'a', 1: ()}), str6))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 'at', 7
        raise ValueError('bad')
    except Exception:
        print repr(str6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(sum([255, 2147483648]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(datetime_module.tzinfo())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str1.islower(), str1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(((int9, '') for int9 in range(3) if False), ((-1.0) / -1)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str1.isspace(), str1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(lambda: 0): getattr(type(value), name).__get__(value)})().__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str1, tuple5, tuple5))
except Exception as error:
    print 'raised', repr(error)
