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
def varied1(a, b=4294967296, *tuple2, **dict3):
    print repr({1, 2, 3})
    if True or "Eggs" 'X':
        return tuple2[2:]
    return a, b, tuple2, sorted(dict3.items())
long4 = -16L
bytearray5 = bytearray(b'a1_')
import _warnings
int6 = 455
try:
    print repr(([0, True, 0] * True))
except Exception as error:
    print 'raised', repr(error)
try:
    int6 = int6
except Exception as error:
    print 'raised', repr(error)
import binascii
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=frozenset('ab'): getattr(type(value), name).__get__(value)})().__gt__(set({412, ('Z').capitalize()})))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int6.__truediv__(int6), int6)
except Exception as error:
    print 'raised', repr(error)
import gc
try:
    print repr([-2147483648, 0, 0, 98307539])
except Exception as error:
    print 'raised', repr(error)
try:
    observe((long4).__rshift__(127))
except Exception as error:
    print 'raised', repr(error)
try:
    print
    class Temp7(object):
        __slots__ = {'a': 0}
    temp8 = Temp7()
    temp8.a = long4
    print repr(temp8.a), hasattr(temp8, 'b'), hasattr(temp8, '__dict__'), sorted(vars(Temp7))
    del temp8.a
    print getattr(temp8, 'b', 0)
    import zlib
    Compress9, Decompress10 = zlib.compressobj(6, 8, -9, 1, 9 % 4), zlib.decompressobj(-9)
    str11 = Compress9.compress(b' Hello World,a1_ spam ' * 4) + Compress9.flush(0 % 4) + Compress9.copy().flush() + b' spam,ab " '
    observe(Decompress10.decompress(str11[:-1], 8), Decompress10.unconsumed_tail, Decompress10.unused_data)
    observe(Decompress10.decompress(Decompress10.unconsumed_tail + str11[3:], 7), Decompress10.flush(), Decompress10.unconsumed_tail, Decompress10.unused_data)
    observe((str11).swapcase())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray5, bytearray5, int6))
except Exception as error:
    print 'raised', repr(error)
