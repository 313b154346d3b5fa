# Unwinding links one traceback object for each frame, and raising again adds to the chain.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(('a', ' Hello World,Eggs spam '))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((slice(-1)).__new__(type(len(xrange(9223372036854775805, 9223372036854775807)))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([int2 & 4294967296 for int2 in xrange(3) if int2 >= 4])
except Exception as error:
    print 'raised', repr(error)
try:
    observe((frozenset('ab')).difference(frozenset('ab'), [1, 2, 3]))
except Exception as error:
    print 'raised', repr(error)
