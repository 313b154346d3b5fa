from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr('\0Eggs'.decode('utf-16-be', 'ignore'))
except Exception as error:
    print 'raised', repr(error)
try:
    print list(reversed('ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp6(a, b):
        if a:
            c = (-2 // 256)
        if (65536 ** 2L) > (-0 >> 8):
            del b
        print repr(sorted(locals().items()))
        return a and (b, c)
    print repr(temp6((not (ord(' ') ** 4)), 'aab'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a b  c')
except Exception as error:
    print 'raised', repr(error)
