# py27: pools-off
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
    return tuple2
    return a, b, tuple2, sorted(dict3.items())
int4 = 16
list5 = range(17)
list6 = [0x7f, 1, 1]
import _sre
SRE_Pattern7 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None])
SRE_Match8 = SRE_Pattern7.search('xab ' + '')
dict9 = {7: (), 9223372036854775808: 'ab'}
class Class10(set):
    tag = 0
    __len__ = lambda self: -1
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
set11 = Class10('abc')
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=int4: getattr(type(value), name).__get__(value)})().__divmod__((-int4)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_sre.getlower(u'\uac01', 1))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder12():
        try:
            print 158
        finally:
            print 168
        yield u'\xbd'
        yield {1, 2, 3}
        print repr(r'\na1_')
        for int13, any14 in zip(range(3), list5):
            dict9[1.0] = any14
            print repr(int13)
        else:
            print repr(bytearray(b' spam,Eggs Eggs '))
    print repr(list(yielder12()))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print isinstance('a1_', dict)
        1 / 0
    finally:
        print 'at', 1
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((1 - 2 ** 128) * 9223372036854775808) * 4)
    observe((18538700000000000097759).__rlshift__(0L))
    dict15 = {65535: '{:{}.{}}'.format(((4294967296 >> 65) + 0.1), 4, 9), 0j: int4}
    print '{0[a]!r:>9}'.format({'a': -16L})
except Exception as error:
    print 'raised', repr(error)
try:
    bytearray16 = bytearray(b'abcdef')
    memoryview(bytearray16)[:-2] = '\n'
    print repr(bytearray16)
except Exception as error:
    print 'raised', repr(error)
try:
    print False
except Exception as error:
    print 'raised', repr(error)
try:
    temp17 = 0
    while 1:
        temp17 += 1
        if temp17 > 2: break
        print repr(-1)
        break
except Exception as error:
    print 'raised', repr(error)
try:
    observe((SRE_Match8).lastgroup)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(varied1(8.6, c=int4, *(1, 'a')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BytesWarning(bytearray(b'ab')))
    observe(({1: 2}.iteritems()).__length_hint__())
    observe((u'Hello World').endswith('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int4, set11, dict9))
except Exception as error:
    print 'raised', repr(error)
