from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import zlib
Compress1, Decompress2 = zlib.compressobj(0, 8, 9, 1), zlib.decompressobj()
def unary3(any4):
    print repr(1)
    return any4
class Class5(bytearray):
    tag = ()
    tag = 0
bytearray6 = Class5(b' a,Eggs \' ')
class Class7(float):
    __slots__ = ()
    __slots__ = ()
float8 = Class7(0.0)
def yielder9():
    bytearray6[3:] = 'ab'
    print repr(bytearray6)
    for int10 in range(0):
        print 171
    yield (~-2)
    print repr(bytearray6)
    observe((iter(frozenset({1, 2, 3}))).next())
try:
    temp11 = {'a': (-2147483647)}
    exec 'print repr(a)' in temp11
    print repr(temp11.get('b')), len(temp11)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp12(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            b %= row[8 % 3]
            c = row[3]
            b /= 1
        return a, b, kept
    observe(temp12(256, 4611686018427387904))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(Compress1.compress(u'\U0010ffff'), Compress1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(96797949 + ((3 + 4)).conjugate())
except Exception as error:
    print 'raised', repr(error)
def varied13(a, b=0, *tuple14, **dict15):
    return ' '
    return a, b, tuple14, sorted(dict15.items())
try:
    observe(zlib.decompressobj(47))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str(buffer('', 2, 1)))
except Exception as error:
    print 'raised', repr(error)
try:
    bytearray6[:] = 'a b  c'
    print repr(bytearray6)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print '{:15.2%}{{}}'.format(128)
    finally:
        print repr('a b  c')
    print float8, (--7.17)
    try:
        raise TypeError(5.3, ' ab,spam 12 ')
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        print 'at', 7
        observe(bytearray6.startswith('%', 2, 1), bytearray6)
    except:
        list16 = [-6, 'a', 1]
except Exception as error:
    print 'raised', repr(error)
try:
    print list(enumerate((12779900000000000094383, 4, '\n')))
    print repr(' Hello World,a \r\n ' | frozenset())
    bytearray6[2:-2:2] = ' Hello World,Eggs ab '
    print repr(bytearray6)
    observe(bytearray6.replace('ab', (('%\x20\x202.7o' % -1)).join((str(int17) for int17 in xrange(3))), 20), bytearray6)
except Exception as error:
    print 'raised', repr(error)
try:
    if 445:
        print ('%s and %u%%' % (2.0, 2.2250738585072014e-308))
    elif not 1:
        print ('%(a)r %(b)s' % {'a': {-7325, u'a'}, 'b': (([257, float8] + [-2, 2, 6, 0x7f]) + sorted([True, float('nan'), 4611686018427387904]))})
        {}['a']
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'aaa').endswith('\'spam', 0, 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((256).__invert__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((u'aHello World').title()).index(' '))
    observe(Compress1.compress(u'abb'), Compress1)
    observe(zlib.error(4611686018427387904, '\t'))
    print list(enumerate('ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray6, bytearray6, 'spam\r\n'))
except Exception as error:
    print 'raised', repr(error)
