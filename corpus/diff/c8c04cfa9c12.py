from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list23 = [()]
try:
    observe(SyntaxError(list23))
except Exception as error:
    print 'raised', repr(error)
try:
    iterator36 = iter([1, 2])
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%s and %5u%%' % ('a', (-5 * 433)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list23.sort(), list23)
except Exception as error:
    print 'raised', repr(error)
try:
    int37 = -7004
except Exception as error:
    print 'raised', repr(error)
