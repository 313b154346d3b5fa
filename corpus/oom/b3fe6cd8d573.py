"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(((({frozenset(), u'\xa0'}).intersection()).symmetric_difference({'': divmod(4, 3), 1.0: 4611686018427387904})).update([0, 8, 16], 'abc'))
    print repr(bytearray(b'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(complex(18446744073709551615, (-3 ** 99)))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp1(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            c ^= row[6 % 3]
            a = row[3 % 3] // b
            if row[3 % 3] > (c + 300):
                kept.append(a ^ 7)
        return a, b, kept
    observe(temp1(2 + 1000, 3 + 1000))
except Exception as error:
    print 'raised', repr(error)
