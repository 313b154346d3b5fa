# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import zlib
Compress1, Decompress2 = zlib.compressobj(9, 8, 9, 1), zlib.decompressobj()
def yielder3():
    try:
        if ((((127 * 65536) << 63) is complex(10, ((2 ** 53 + 1L) | 2))) & ((431 if (8 == xrange(9223372036854775805, 9223372036854775807)) else 2147483648) in [any4 for any4 in ('a', 1, -2)]) > 0):
            if (93080471 not in frozenset([-1, '', 1.0])):
                yield (-6 << 60)
    finally:
        print repr(0.1)
        iterator5 = iter((1, 2))
    try:
        temp6 = 3
        while temp6:
            temp6 -= 1
            observe(({u'a1_': 8, (1, 'a'): [], 2147483647: 1, -2: 2, 'a': 3, 16: 4}).__delitem__(5L))
            print 'at', 5
        else:
            yield 'Eggs\0'.decode('unicode-escape', 'replace')
        raise ValueError('bad')
    except Exception:
        yield "b" 'X'
        observe(tuple(((18446744073709551616, 5e-324, ()) * 2)))
    yield 2.5
    print repr([(-6 - -5), cmp(u'', [])][1])
def yielder7():
    print 101
    yield ('%s' % ((10 ** 30),))
    try:
        print 196
    except IndexError as error:
        print 'raised', repr(error)
    else:
        if (u'\U0001f600' >= ('<%r>' % (True,))) or range(5):
            yield 0.5
    finally:
        print repr('')
    if ((--3.23) in ''):
        if not {'a b  c': 1, '\xc3\xa9spam': 0}:
            yield (1, 2)
int8 = 2
class Class9(dict):
    __slots__ = ()
    tag = ' Hello World,spam spam '
    tag = 6
    __missing__ = lambda self, key: int8
dict10 = Class9({})
try:
    observe(dict10.iterkeys(), dict10)
except Exception as error:
    print 'raised', repr(error)
float11 = -0.0
try:
    observe((bytearray(b'Hello World')).isspace())
except Exception as error:
    print 'raised', repr(error)
try:
    temp12 = 0
    temp12 %= -4294967296
    print repr(temp12)
except Exception as error:
    print 'raised', repr(error)
try:
    for int13, any14 in enumerate((0, (), ' Eggs,b aaa ')):
        if int13 > 4: break
        print repr(any14)
        observe((bytearray(b'ab')).index('a', 0L))
        print 'at', 5
except Exception as error:
    print 'raised', repr(error)
try:
    list15 = ['b', ''[:], int8]
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'\xdf')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(delattr(type('Class', (), {'a': 1}), 'b'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(Compress1.__getattribute__('b'), Compress1)
    for int16 in range(3):
        if (-9223372036854775807 - 1) != int16:
            print 171
        else:
            observe((TypeError(-6)).__new__(list))
            if (13 not in dict({0: 'x', 8: 'y'}, a=int16).viewkeys()):
                break
        observe(zlib.adler32(b'ab' * 7))
    class Old17:
        def __repr__(self): return '<thing 3>'
        def __hash__(self): return 1
        def __cmp__(self, other): return cmp(repr(self), repr(other))
        __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: 97458854
        def __add__(self, other):
            pass
            return self
        __radd__ = __add__
        __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old17(): getattr(type(value), name).__get__(value)})().__delitem__(1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(zlib.crc32((str(bytearray(b'ab')) + 'spamb')))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('Z'[1:1])
    print repr(float11)
except Exception as error:
    print 'raised', repr(error)
list18 = ['ab', ' b,b \\ ']
try:
    observe((yielder3()).close())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict10, list18, int8))
except Exception as error:
    print 'raised', repr(error)
