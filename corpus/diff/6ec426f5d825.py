"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import array as array_module
array1 = array_module.array(b'd', [0.5])
bytearray2 = bytearray(b'XX')
float3 = 7.4e1
import _struct
import datetime as datetime_module
date4, time5 = datetime_module.date(9999, 12, 31), datetime_module.time(0, 0)
datetime6, timedelta7 = datetime_module.datetime(9999, 12, 31, 4, 30, 0), datetime_module.timedelta(1 % 400, 6, 3)
try:
    print True
    temp8 = float3
    temp8 **= 1
    print repr(temp8)
    observe(_struct.error())
    observe(_struct.calcsize(''))
except Exception as error:
    print 'raised', repr(error)
try:
    bytearray2[None:1:3] = '\t'
    print repr(bytearray2)
    temp9 = 0
    while 1:
        temp9 += 1
        if temp9 > 2: break
        print repr(bytearray2)
    observe(_struct.error(((18446744073709551616, []) + (1.0, [3, 1, 2])), [-1, 6, 8, 0]))
    print repr(reduce(max, u'Eggs', 'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    print >>sys.stdout, None,
    sys.stdout.writelines(['a', b'\x20Eggs'])
    print >>None, None
except Exception as error:
    print 'raised', repr(error)
try:
    observe(UnicodeDecodeError(xrange(9223372036854775805, 9223372036854775807)))
    observe((timedelta7).__div__(timedelta7))
    print '{:1.5%}{{}}'.format(((-5 * -6) - pow((2 ** 192 - 2 ** 64), 1, -4294967296)))
    if (16 not in {'': 'ab', frozenset(()): frozenset('ab')}.viewkeys()):
        try:
            for int10, any11 in zip(range(3), [int12 & 0x7f for int12 in [1, 2, 3] if int12 < -7326]):
                print 143
                continue
            else:
                iterator13 = (int14 for int14 in (1, 2))
                print repr(u'\n\n')
        finally:
            int15 = 472
    else:
        raise AttributeError(float3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({hashable16 for hashable16 in '{0[0]}{1.real}'.format([float3], 4)}).symmetric_difference(range(9)))
except Exception as error:
    print 'raised', repr(error)
try:
    dict17 = {4611686018427387904: (ord('\n') - int('- 1')), sum([32767, 1]): [9223372036854775807, ('a b  c' + 'ab')]}
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(*(((2 ** 192 - 2 ** 64) % ((-3 ** 99) or 1L)), (65536 ** 0)), **dict(k=8.0)))
except Exception as error:
    print 'raised', repr(error)
import zlib
try:
    print repr((dict({'a': 3, 'b': 'a', 1: 65535}, a=(True, 1, 1)) in ({0: 'x', 8: 'y'}.values() * 4)))
    observe(({1: 2}.viewkeys()).__ror__([0, 8, 16]))
    float3 = float(-9223372036854775807)
    str18 = (repr('ab') + chr(9))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe((dict.fromkeys([0, 8, 16], '')).setdefault(-2, cmp(frozenset(()), [4294967296, 3, 7, 11])))
        raise UnicodeEncodeError(b'ascii', u'a\xe9', 1, 2, b'why')
    except RuntimeError as error:
        print 'raised', repr(error)
    else:
        observe(_struct.pack_into(b'!b', bytearray2 * 4, -1, 4294967296))
    finally:
        print 168
except Exception as error:
    print 'raised', repr(error)
try:
    for int19, any20 in enumerate([92380733]):
        if int19 > 4: break
        print repr(any20)
        print float3
        break
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray2, bytearray2, bytearray2))
except Exception as error:
    print 'raised', repr(error)
