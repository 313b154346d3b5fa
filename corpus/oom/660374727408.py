"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(list):
    __len__ = lambda self: 2
    __getitem__ = lambda self, key: [1073741823][key]
    def __unicode__(self, *rest):
        raise ValueError('bad')
        return ' a1_,ab \x0b\x1c '
    __slots__ = ()
list2 = Class1([-4.56, 1, 1])
float3 = -1.38
bytearray4 = bytearray(b'')
dict5 = {'a': u'a1_\0', 'b': 1, 1: 'a'}
bytearray6 = bytearray(b'Hello World')
import unicodedata
import _struct
Struct7 = _struct.Struct(b'IH')
try:
    print repr(list2)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int8 in range(True):
            observe(unicodedata.digit(u'\u0301'))
        raise EnvironmentError(0)
    except Exception as error:
        print 'raised', repr(error)
    else:
        print 142
    finally:
        observe(ImportError())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_struct.unpack(b'>d', (b'a b  c' * 8)[:8]))
except Exception as error:
    print 'raised', repr(error)
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray6.__imul__(0), bytearray6)
except Exception as error:
    print 'raised', repr(error)
try:
    temp9 = 0
    while 1:
        temp9 += 1
        if temp9 > 2: break
        if isinstance(32767, ValueError) and None:
            break
        continue
except Exception as error:
    print 'raised', repr(error)
try:
    dict10 = {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
try:
    list11 = [(item * 257 % 131, item)[0 % 2] for item in range(77)] + range(3, 97) + range(81, 0, -1)
    list11.sort(reverse=True)
    print hash(tuple(list11))
    for int12, any13 in zip(range(3), (1, 2)):
        try:
            try:
                observe(bytearray6.join('a b  c'.split()), bytearray6)
                break
            except Exception as error:
                print 'raised', repr(error)
            else:
                continue
            finally:
                print 160
        except StandardError as error:
            print 'raised', repr(error)
        else:
            any14 = any13
            continue
        finally:
            print 134
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=0xffffffffL: getattr(type(value), name).__get__(value)})().__rshift__(7))
    else:
        1 / 0
        observe((Exception(1)).__init__(list2))
    observe(_struct.pack(b'0s7pc', hex(489), 'a b  c', 'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print 0,
    print repr(96174093)
except Exception as error:
    print 'raised', repr(error)
def varied15(a, b=1, *tuple16, **dict17):
    observe(bytearray4.__mul__(5), bytearray4)
    return
    return a, b, tuple16, sorted(dict17.items())
try:
    iterator18 = (int19 for int19 in (1, 2))
except Exception as error:
    print 'raised', repr(error)
try:
    iterator20 = enumerate(('\x0b\x1c', 0))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(bytearray6.startswith('ab', 2, None), bytearray6)
        raise AttributeError
        raise SyntaxError(dict(dict5.iteritems()))
    except Exception:
        print repr((u'\U0001f600spam').upper())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray4.islower(), bytearray4)
    observe(bytearray6.splitlines(20), bytearray6)
    try:
        try:
            float3 *= (-17L - -1)
            raise ValueError('bad')
        except Exception:
            observe(any(''))
            raise
    finally:
        print 121
except Exception as error:
    print 'raised', repr(error)
import math
def fail(value):
    raise KeyError(value)
fail(True)
