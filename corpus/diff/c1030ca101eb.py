def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import pyexpat
try:
    print repr('12')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(pyexpat.ParserCreate('latin-1', '', {(9007199254740993, 16): 5, 16: 499}))
    temp11 = 0
    while 1:
        temp11 += 1
        if temp11 > 2: break
        continue
        print repr('ab')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(pyexpat.error())
except Exception as error:
    print 'raised', repr(error)
