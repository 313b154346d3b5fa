# py27: each
# enumerate, reversed, and iteration by index or by calling.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(((-5.80 + (bytearray(b'ab') >= [int1 + 423 for int1 in range(7) if int1 > (-9223372036854775807 - 1)]))).__rmul__(0))
except Exception as error:
    print 'raised', repr(error)
try:
    temp2 = 3
    while temp2:
        temp2 -= 1
        print repr(11967200000000000057896)
    else:
        def temp3(a, b):
            if a:
                c = len('\n12')
            if False:
                del b
            print repr(sorted(locals().items()))
            return a and (b, c)
        print repr(temp3(([(9.1 - 7j), 'ab', ' '] != [True, 6.4, '']), (--6)))
        {}[()]
except Exception as error:
    print 'raised', repr(error)
