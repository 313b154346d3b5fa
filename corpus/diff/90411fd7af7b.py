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
dict1 = {(-9223372036854775807 - 1): ' ', 'a b  c': -2}
try:
    str3 = '\x0b\x1c'
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u' ')
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%#.26d' % long(u'48'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(min(['a', 434, 97546771], oct((0xffffffffL | 2147483647))))
except Exception as error:
    print 'raised', repr(error)
try:
    for int4, any5 in enumerate(dict1):
        if int4 > 4: break
        print repr(any5)
        print 125
        def yielder6():
            def temp7(a, b, row=[300, 2.5, -7]):
                kept = []
                for c in xrange(-2, 3):
                    a = b + 8
                    c = b / row[5 % 3]
                    a = b = c
                return a, b, kept
            observe(temp7(9 / 4.0, True))
            if ('' >= {str(int8): int8 for int8 in bytearray(b'ab') if int8}) or u'Eggs':
                yield any5
            yield ({hashable9 for hashable9 in {0: 'x', 8: 'y'}}).symmetric_difference('abc')
            observe(((int4 << 64)).__index__())
        print repr(list(yielder6()))
except Exception as error:
    print 'raised', repr(error)
