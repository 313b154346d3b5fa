# int() and long() of text, and integers as text.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print 3.4
    observe(all((((-9223372036854775807 - 1), [u'', 0xffffffffL, 'ab']) * 1)))
except Exception as error:
    print 'raised', repr(error)
try:
    [any7, (any8, any9)] = (-9223372036854775807 - 1), (((1, 2), xrange(9223372036854775805, 9223372036854775807)), (2 ^ 256))
    any7, any8, any9 = any9, any7, any8
    any7, any8 = any8, any7
    print repr((any7, any8, any9))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({(2147483647).conjugate(), ()}).symmetric_difference([u'', -5]))
except Exception as error:
    print 'raised', repr(error)
