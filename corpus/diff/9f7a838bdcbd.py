# py27: pools-off
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _codecs
long1 = 18446744073709551615
import _io
BytesIO2, StringIO3 = _io.BytesIO(b'"'), _io.StringIO(u'a12')
def yielder4():
    print repr((yield {0: 'x', 8: 'y'}))
    yield 0
    temp5 = -7663
    temp5 *= 3
    print repr(temp5)
    print repr((yield 9))
class Class6(list):
    def __str__(self, *rest):
        pass
        return ''
list7 = Class6([257, 1, 7, 4294967296])
try:
    if False:
        observe((frozenset([1.0, ('a', u'a')])).copy())
        raise AttributeError(('a',))
    elif (((-7738 - 8.6) - (13 ** 0)) == (0.0 - float('nan'))):
        for int8, any9 in enumerate([{-1: xrange(-5, 3, 1), -2147483648: ()}, (97753599 // 0), 1]):
            if int8 > 4: break
            print repr(any9)
            temp10 = 4
            temp10 **= 3
            print repr(temp10)
            list7.insert(-1, 14)
            print repr(list7)
    print repr((2 ** 192 - 2 ** 64) <= 'a')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={u'a': 'a b  c', 1L: [], 1073741823: 1, '': 2, u'ab': 3, 1: 4}.copy().iteritems(): getattr(type(value), name).__get__(value)})().__getattribute__('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(abs((-5 + 4.5j)))
    def unary11(any12):
        try:
            observe(BytesIO2.readinto(bytearray(b'ab')[-1:9223372036854775807:-1]), BytesIO2)
            return {0: 'x', 8: 'y'}
            raise ValueError()
        except Exception:
            print -0.0
        return list7
    print repr(list(yielder4()))
    observe(((a for a in 'b').gi_frame).f_trace)
except Exception as error:
    print 'raised', repr(error)
dict13 = {' ab,b \n ': True, -2: 65535}
try:
    observe(dict13.fromkeys((3 * 'a b  c')), dict13)
    dict13.update(dict.fromkeys(range(85)))
    print repr(list7)
    assert (1, 2)
    print list(iter(('spamEggs').rstrip(' ')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BytesIO2.readline(), BytesIO2)
except Exception as error:
    print 'raised', repr(error)
def yielder14():
    for int15 in range(3):
        try:
            print repr((yield int15))
            break
        finally:
            break
            yield 90240926
try:
    print repr('-"')
    observe(dict13.items(), dict13)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({1: 2}.viewitems()).__or__({256: 255, 4: [3, 1, 2]}.viewitems()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': {0: True, (10 ** 308): [], 1L: 1, (1, 'a'): 2, -1: 3, 1: 4}}))).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
import _random
Random16 = _random.Random(9223372036854775807)
def fail(value):
    raise IndexError(value)
fail(1)
