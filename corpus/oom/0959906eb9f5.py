from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def varied1(a, b='', *tuple2, **dict3):
    if ((9, True) not in dict3.viewkeys()):
        if (257 + 3) > 1:
            if bool(bytearray(b'a b  c')):
                print 'at', 2
        temp4 = 3
        while temp4:
            temp4 -= 1
            observe(unichr(0x10ffff + 3))
            break
        else:
            try:
                return
                [][-1]
            except Exception:
                observe(dict3.clear(), dict3)
                return
    elif ([128, True] <= int(False)):
        print repr(dict3)
        print ('<%.6r>' % (465,))
    return a, b, tuple2, sorted(dict3.items())
import _struct
Struct5 = _struct.Struct(b'<Ll')
str6 = 'Eggs'
import operator
try:
    list7 = [[temp8 for temp8 in range(2)] for any9 in ([3, 1, 2] + []) if ((10 ** 30)).bit_length() if temp8]
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=memoryview(bytearray(b'ab')): getattr(type(value), name).__get__(value)})().__ne__(memoryview(bytearray(b'ab'))))
    print repr(next((any10 for any10 in []), ((2 ** 127) & 8)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'\xdf\uac01').rindex('0'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({})
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe((UnboundLocalError('a')).__new__(type(dict([('ab', []), ['ab', 1]]))))
        raise KeyError, (-6 / 10)
    except Exception:
        try:
            raise
        finally:
            try:
                observe((operator.attrgetter('real', 'imag')).__getattribute__('__class__'))
                print 'at', 0
            finally:
                print (str6 >= 'a')
        observe(str6.format(-0, round(2.2250738585072014e-308, False), a={(1, 'a'): -5, 1: -7029}), str6)
    list11 = []
except Exception as error:
    print 'raised', repr(error)
try:
    print -0.0, float(u'1e-348')
    observe(str6.partition(str6), str6)
    temp12 = {'a': (1 - 2 ** 128)}
    exec 'b = [a] * 2; del a' in temp12
    print repr(temp12.get('b')), len(temp12)
    list13 = list(bytearray(b'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'\uffff').islower())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(ord('*') * 2)
except Exception as error:
    print 'raised', repr(error)
try:
    import _sha
    temp14 = getattr(_sha, 'new', 0) or getattr(_sha, 'sha')
    md5_15 = temp14('{!x}'.format(frozenset('ab')))
    observe(md5_15.hexdigest(), md5_15.hexdigest())
except Exception as error:
    print 'raised', repr(error)
try:
    print ([0, 9223372036854775807, 5] >= [[], -5, (1, 2)])
    try:
        raise (TypeError, KeyError), ()
    except (IndexError, TypeError) as error:
        print 'raised', repr(error)
    else:
        print repr(65535)
    finally:
        for int16, any17 in enumerate({257: 8, 495: [], 0: 1, -2: 2, 1L: 3, -7494: 4}.viewitems()):
            if int16 > 4: break
            print repr(any17)
            observe((str6).swapcase())
            break
except Exception as error:
    print 'raised', repr(error)
tuple18 = (1, 2)
try:
    import itertools
    temp19 = itertools.starmap((lambda a, b: 0), itertools.izip(([3, 1, 2] + []), u'spama'))
    observe(itertools.dropwhile((lambda value: len(repr(value))), itertools.izip(itertools.count(-0j), 'aabcc')))
    observe(itertools.repeat(422, 0))
    observe(itertools.izip_longest(tuple18, itertools.tee(range(2), 6 + 1)[-1], fillvalue=476))
    print list(itertools.islice(itertools.compress(range(4), tuple18), 12))
    print list(itertools.islice(temp19, 20)), next(temp19, 0)
except Exception as error:
    print 'raised', repr(error)
try:
    str6 += 'a b  c'
    temp20 = 1
    temp20 >>= 15
    print repr(temp20)
    observe(Struct5.pack(32, 9), Struct5)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=iter(xrange(0)): getattr(type(value), name).__get__(value)})().__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(filter(operator.itemgetter(0), {'': 'a b  c', (): True}.keys()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str6, tuple18, tuple18))
except Exception as error:
    print 'raised', repr(error)
