"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import binascii
import _csv
class ClassError1(TypeError):
    tag = u''
int2 = -1
import binascii
try:
    observe(int2.__rtruediv__(90286991), int2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=[].append: getattr(type(value), name).__get__(value)})().__cmp__(dict.fromkeys))
    print repr((2 ** 53 + 1L))
    observe((TabError(-7757)).__init__([any3 for any3 in iter((1, 2))]))
    try:
        print 140
        raise RuntimeError('a b  c')
    except Exception:
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({'a': (10 ** 308), 'b': 'ab', 1: 11874400000000000038492})
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a\xff')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'\xa0Eggs')
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(dict([(1, 2)]).keys())
        raise TypeError(int2)
    except Exception:
        print ((-1e16) * 1e23)
        print 'at', 8
except Exception as error:
    print 'raised', repr(error)
try:
    observe((KeyboardInterrupt(0)).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(binascii.a2b_uu('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print (None >= 1)
except Exception as error:
    print 'raised', repr(error)
try:
    int2 /= 10
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int2, int2, int2))
except Exception as error:
    print 'raised', repr(error)
