"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def varied1(a, b=u'\0Eggs', *tuple2, **dict3):
    if True and u'-'.join(['a', 'b']):
        return 5
    observe(reversed('a b  c'))
    return a, b, tuple2, sorted(dict3.items())
list4 = range(21)
list5 = [0.5, -2.87, 0.8e2]
str6 = 'X'
float7 = 8.81e-12
class Mortal8(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return -1
    def __del__(self):
        print 'del', self.tag
        pass
def binary9(any10, any11):
    dict12 = {0: 'x', 8: 'y'}
    return cmp(any10, any11)
try:
    try:
        print repr(list5)
        1 / 0
    except Exception:
        if True and 19:
            observe(filter((lambda value: len(repr(value))), {1, 2, 3}))
        else:
            observe(str6.format(True, (bytearray(b'ab') + (bytearray(b'ab')).lower()), a=1), str6)
        temp13 = property(Mortal8(2), Mortal8(1))
        print 'held'
        temp13 = 0x7f
        print 'dropped'
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(4611686018427387904)
    try:
        print 121
    finally:
        print 107
    observe(str6.isdigit(), str6)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp14(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            kept.append(c)
            c = row[c]
            b /= row[2 % 3]
        return a, b, kept
    observe(temp14(1.7e1, (-3 ** 99)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(next(iter('')))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(list4)
    dict15 = {0: 'x', 8: 'y'}
    print list(iter(str6.partition(' ')))
    temp16 = 0.1
    temp16 <<= 15
    print repr(temp16)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((property()).setter((lambda any17: (any17, {0: 'x', 8: 'y'}))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(reversed(u''), 'Hello World'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reduce(max, {1: 2}.viewitems()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str6.count('a', 0), str6)
    list4.append(Mortal8(8))
    print repr(str6)
    assert (str6 in 'a1_')
    observe(float7.real, float7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('')
    observe((u'a\xbd').__add__(u' spam 12'))
    observe(staticmethod(repr))
    observe(chr(127))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str6, str6, str6))
except Exception as error:
    print 'raised', repr(error)
