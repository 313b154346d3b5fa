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
    print ()
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).replace('b', '\n', -1))
    observe(xrange(3))
    print (u'\U0001f600X' == format(0.1, '-.5G'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(min((1, 2), sorted('ab')))
except Exception as error:
    print 'raised', repr(error)
