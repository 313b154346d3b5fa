from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(unicode):
    def __unicode__(self, *rest):
        print 139
        return None
    __slots__ = ()
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
unicode2 = Class1(u'')
import array as array_module
array3 = array_module.array(b'f', [0.5, 0])
int4 = 9223372036854775807
set5 = set(range(21))
try:
    observe(((1).__add__).__doc__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a b  c')
    observe(array_module.array(b'b', [1, 0, 9]))
    observe(FloatingPointError(slice(0, 1, -1), int4))
    print repr(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), [True, -7868], {'c': u'a'}))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    print >>sys.stdout, None,
    sys.stdout.writelines(['a', b'ab'])
    print >>None, None
    observe(array_module.array(b'f', [0.5, 2]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(cmp(405, -6.89))
except Exception as error:
    print 'raised', repr(error)
try:
    print
    any6 = (('<%r>' % (4294967295,)) + ('%*.*f' % (1 % 9, 8, -0.0)))
    observe(int4.bit_length(), int4)
    print repr('12')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int4 ** 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0[0]}{1.real}'.format([None], (len([(any7, int8) for any7 in {0: 'x', 8: 'y'} for int8 in range(-1)]) / ((-complex('7-6.5j')) or 1j)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode2.decode('latin-1', errors='ignore'), unicode2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((object()).__subclasshook__())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 134
        raise SyntaxError('bad')
    except Exception:
        set5.add(483)
        print repr(unicode2)
except Exception as error:
    print 'raised', repr(error)
try:
    if ({str(int9): int9 for int9 in xrange(9223372036854775805, 9223372036854775807) if int9} > pow((1 - 2 ** 128), 32, 10)):
        observe((((((-9223372036854775809 + int4) << 127) << 0) // (((((2 ** 127) - (-3 ** 99)) + int4) * ((2 ** 1024) ^ int4)) or 1L))).__rdivmod__(long(int4)))
        raise KeyError(('' and 'ab'))
    else:
        raise SyntaxError, (9007199254740993, 4294967296), None
        print repr((10 ** 30))
except Exception as error:
    print 'raised', repr(error)
def varied10(a, b=-2147483648, *tuple11, **dict12):
    int13 = int4
    return a, b, tuple11, sorted(dict12.items())
try:
    int4 <<= 0
except Exception as error:
    print 'raised', repr(error)
try:
    observe('observe' in globals())
except Exception as error:
    print 'raised', repr(error)
try:
    print ('b' != int4)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int4, int4, int4))
except Exception as error:
    print 'raised', repr(error)
