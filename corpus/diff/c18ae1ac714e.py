"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = [1.0, 12, -2]
import math
class Class2(object):
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    def __index__(self):
        print 'in', 185
        return 2
    __int__ = __float__ = __index__
indexer3 = Class2()
int4 = 18
str5 = ''
import future_builtins
try:
    temp6 = (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1)
    del temp6
    print 'temp6' in dir()
except Exception as error:
    print 'raised', repr(error)
try:
    if (bytearray(b'ab') > filter(repr, list1)):
        print 185
    else:
        try:
            try:
                print 177
                1 / 0
            except Exception:
                raise
        finally:
            print 162
            class Old7:
                def __repr__(self): return '<thing 6>'
                def __hash__(self): return 8
                def __cmp__(self, other): return 1
                def __trunc__(self):
                    del list1[(2 ** 64):0L]
                    return 2
                def __add__(self, other):
                    list1[:0] = str5
                    return (bytearray(5 * 2L)).swapcase()[4:1:0]
                __radd__ = __add__
                def __str__(self, *rest):
                    print 'in', 109
                    return None
                def __div__(self, other):
                    print 'in', 116
                    return NotImplemented
                __rdiv__ = __div__
                __contains__ = lambda self, item: (((u'' + 'a b  c')).lower() in (u'spam12').rstrip(' '))
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old7(): getattr(type(value), name).__get__(value)})().__floordiv__(Old7()))
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old7(): getattr(type(value), name).__get__(value)})().__add__(Old7()))
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old7(): getattr(type(value), name).__get__(value)})().__idiv__(Old7()))
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old7(): getattr(type(value), name).__get__(value)})().__invert__())
    print ('%*.*f' % (0 % 9, 9, 13270600000000000004533))
    observe(list1.sort(), list1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((((-2 + 8.5j) / 3L)).__abs__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((-2.57).fromhex('-0x.4p-1073'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(256)
    observe((type(__builtins__)('name')).__delattr__('__class__'))
    any8 = -7975
except Exception as error:
    print 'raised', repr(error)
try:
    observe(math.fabs(0.10))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str5.startswith('ab', -2), str5)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        def nullary9():
            observe((Warning(5.5)).__new__(int))
            print format(complex(-7.14, 0.0), '.7G')
            observe(str5.index('ab', 1), str5)
            observe(filter((lambda value: value), u'Eggsspam'))
            return -5
        print repr(nullary9())
    finally:
        print 136
        print repr(coerce(017, 9j))
except Exception as error:
    print 'raised', repr(error)
try:
    for int10 in range(1):
        list1 += [128]
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str5.swapcase(), str5)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        int4 |= -9223372036854775807
        print ('%#1G' % -5)
        raise ()
    except Exception:
        str5 += '\0'
    observe(map(max, list1, range(9)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int4.__nonzero__(), int4)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list1, str5, str5))
except Exception as error:
    print 'raised', repr(error)
