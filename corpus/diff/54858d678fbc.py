from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int3 = 1073741824
unicode4 = u'\u01c5X'
int5 = 2147483647
try:
    temp15 = int5
    temp15 <<= 62
    print repr(temp15)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(cmp(3L, (int5 & int3)) * 3)
except Exception as error:
    print 'raised', repr(error)
