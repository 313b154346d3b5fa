"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = [1, "X" 'b', 0]
str8 = ''
set16 = set('abc')
try:
    print repr((~cmp(str8, str8)))
except Exception as error:
    print 'raised', repr(error)
try:
    list1[0] = dict({0: 'x', 8: 'y'}, a=dict([(1, 2)]))
    print repr(str8)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter((1, 2)), ()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(xrange(2))
except Exception as error:
    print 'raised', repr(error)
