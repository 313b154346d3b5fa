# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(-9223372036854775807)
    print repr(((bytearray(b'ab') + bytearray(b'ab')) or (u'ab' or u'ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(getattr((round(9007199254740992.0, 1) + (2.2250738585072014e-308 * (-9223372036854775807 - 1))), 'real'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict(enumerate(bytearray(b'ab')), a=127))
except Exception as error:
    print 'raised', repr(error)
try:
    if {hashable1: [3, 1, 2] for hashable1 in {1, 2, 3}}.get(-2):
        print 106
    else:
        print '{} {!r}'.format((7, 128), -5.86)
        str2 = ' Hello World,Eggs \r\n '
except Exception as error:
    print 'raised', repr(error)
