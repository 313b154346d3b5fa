# py27: fail=989
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(long):
    tag = 98249569
    __len__ = lambda self: 2
    tag = 4294967296
    tag = 'a'
long2 = Class1(15380400000000000088661)
class Class3(object):
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    def __enter__(self):
        pass
        return ()
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 196
        return frozenset()
manager4 = Class3()
import _sre
SRE_Pattern5 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None])
SRE_Match6 = SRE_Pattern5.search('xab ' + r'\nab')
import operator
try:
    print long2
except Exception as error:
    print 'raised', repr(error)
try:
    temp7 = 0
    while 1:
        temp7 += 1
        if temp7 > 2: break
        print repr((+128))
    observe(SRE_Match6.start(3), SRE_Match6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(min(''.partition('Z'), [u'\xa0', u'a1_', -7892]))
    for int8, any9 in enumerate(([1073741823, 3, 2, -7] * 2)):
        if int8 > 4: break
        print repr(any9)
        try:
            print 128
        finally:
            print 184
    observe(('\0').rsplit())
    observe(dict({0: 'x', 8: 'y'}, a=manager4))
except Exception as error:
    print 'raised', repr(error)
try:
    any10 = 257
    observe(long2.__or__(9223372036854775807), long2)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(4294967296)
    print repr({16: '{}', True: u'aaa'} * 1)
    print format(round(0.1, -1), '14')
    print 0.0,
except Exception as error:
    print 'raised', repr(error)
try:
    for int11 in range(True):
        print (not (set('b'.join(''))).intersection('abc', ({1, 2, 3} - frozenset('ab'))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('Eggs')
except Exception as error:
    print 'raised', repr(error)
class Class12(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 8
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __enter__(self):
        print 'in', 192
        return '%\x20'
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 134
        return 'Hello World'
manager13 = Class12()
try:
    for int14, any15 in enumerate(xrange(6)):
        if int14 > 4: break
        print repr(any15)
        print repr(int14)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SRE_Match6.regs, SRE_Match6)
except Exception as error:
    print 'raised', repr(error)
try:
    print list(iter(('%*.*f' % (-1 % 9, 3, 0.49999999999999994))))
    try:
        try:
            observe(SRE_Match6.re, SRE_Match6)
            raise IndexError, ['a', 1, 0]
        except LookupError as error:
            print 'raised', repr(error)
        else:
            print repr(())
        finally:
            {}[0]
    finally:
        print 149
    observe((complex(0.49999999999999994, sum((-9223372036854775807, 017, -2147483648)))).__nonzero__())
except Exception as error:
    print 'raised', repr(error)
try:
    iterator16 = ((int17, ((~65535) >> 60)) for int17 in [-7088, 4] if (bytearray(b'ab') != manager13) and '\0')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((1, 0, 'a b  c'))
except Exception as error:
    print 'raised', repr(error)
