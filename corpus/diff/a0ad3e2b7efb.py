# py27: collect pools-off tiny
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {-2: True, (1, 'a'): 'a'}
import _struct
Struct2 = _struct.Struct(b'hb')
list3 = ['''aaa''', '\r\n']
def yielder4():
    temp5 = 257
    temp5 *= 1
    print repr(temp5)
    for int6 in range(2L):
        print 126
    yield {-9223372036854775809: "Hello World" 'spam', -1: 2L}
    observe((1e308j).__add__(1.0))
    print repr((yield -3))
list7 = [91512669, 32767, 1]
import imp
bytearray8 = bytearray(b'X\'')
try:
    observe(Struct2.pack_into((bytearray8 + bytearray(b'ab')) * 9, 0, 256, 32), Struct2)
except Exception as error:
    print 'raised', repr(error)
try:
    temp9 = 3
    while temp9:
        temp9 -= 1
        any10 = 0
        observe(bytearray8.__lt__(buffer('a b  c')), bytearray8)
    else:
        try:
            print 118
            1 / 0
        except Exception:
            print 124
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary11():
        print repr(min([448, 6, 9, 0x7f], (u'ab' + ' Hello World,aaa \r\n ')))
        return ord('*')
    print repr(nullary11())
    observe((((int12, (10 ** 308)) for int12 in bytearray8 if (3, 0, r'\nb'))).__name__)
    observe(reload(__import__('errno')).EPERM)
except Exception as error:
    print 'raised', repr(error)
try:
    for int13 in range(-1):
        print repr(dict1)
except Exception as error:
    print 'raised', repr(error)
class Class14:
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 0
    def __cmp__(self, other): return -1
    a = b = 1073741823
    method = property(lambda self: list7)
holder15 = Class14()
try:
    observe(len(locals()) > 0)
    print ((-0j, u'') < (0 * 'a b  c'))
    print list(iter(('').title()))
    if (-9223372036854775807 - 1) >= -2:
        print repr(u'ab\u2028')
        print repr(cmp(holder15, round(5e-324, 0)))
    elif (len('') == dict1.keys()):
        try:
            print repr(list3)
            observe(_struct.unpack(b'>d', (b' 12,a Eggs ' * 8)[:8]))
        finally:
            print repr(bytearray8)
            def unary16(any17):
                print repr(dict1)
                observe(_struct.calcsize("spam" 'aaa'))
                return any17
            print repr(unary16(frozenset(())))
        print 'at', 1
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:>\x20.1G}{{}}'.format((9.0 ** 1))
    int18 = len(dict1)
    print repr(u'X')
    if (u'' in 'a b  c') and 95508894:
        print repr(5L)
    else:
        try:
            try:
                raise ValueError('bad')
            except StandardError, error:
                print type(error).__name__[:3], len(error.args)
                raise
            except:
                print 132
            class Temp19(object):
                def __enter__(self): return u'12'
                def __exit__(self, kind, value, traceback):
                    print 'exit', kind is None
                    return (str(bytearray8) == (1, 2))
            with Temp19():
                1 / 0
                observe((u'\u0301'[:]).translate({97: u' ab b', 98: 65}))
        finally:
            any20 = 'a b  c'
except Exception as error:
    print 'raised', repr(error)
try:
    dict1.clear()
    print repr(list3)
except Exception as error:
    print 'raised', repr(error)
try:
    for int21 in range(2):
        list7[False] = 'ab'
        print repr(list7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((((1, 2) and 256) > complex(2.5, 0.0)) ^ True > 0))
except Exception as error:
    print 'raised', repr(error)
str22 = "a1_" 'a'
try:
    observe(complex(((2 ** 192 - 2 ** 64) | 4294967295)))
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    temp23 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, ':', ',', 0, 6 % 2, 8)
    print repr(temp23([list7, {True: str22, 'a': 'a b  c'}], 0))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        dict1[('*', 16)] = tuple([257, 9, 0, 32767])
        print repr(list3)
        raise float('-nan')
    except Exception:
        def temp24(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(254, 259):
                b += (c + 300)
                c = row[(c * 0.5)]
                if row[5 % 3] == 0.5:
                    kept.append(5 * 0.5)
            return a, b, kept
        observe(temp24(3 / 4.0, -1.24))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray8, str22, dict1))
except Exception as error:
    print 'raised', repr(error)
