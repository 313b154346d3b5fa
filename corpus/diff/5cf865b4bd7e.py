# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    temp7 = 3
    while temp7:
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=(int8 for int8 in (1, 2)): getattr(type(value), name).__get__(value)})().__iter__())
        temp7 -= 1
        print repr(1)
        print 183
    else:
        print repr(('a').center(2L))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('bspam').rindex('\n', 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print 0
except Exception as error:
    print 'raised', repr(error)
