# py27: collect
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
    print ((2.5 % 256) * -2)
except Exception as error:
    print 'raised', repr(error)
try:
    int1 = 423
    print repr(4j)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{} {!r}'.format((257, 1, 'Z'), u'aa1_')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((('a'.join(''.split())).rstrip()).lstrip())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')[-1:]).reverse())
except Exception as error:
    print 'raised', repr(error)
