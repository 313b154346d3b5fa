"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str15 = ' aaa,spam X '
import itertools
import cStringIO
StringI2, StringO3 = cStringIO.StringIO(b''), cStringIO.StringIO()
import datetime as datetime_module
import datetime as datetime_module
list14 = [10, 8, 8, 255]
try:
    print repr('\xff')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(tuple(sequence=list(iter([0, 1, 2].pop, 0))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(cStringIO.StringIO())
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%#25s' % (((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1), -9223372036854775809),))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(itertools.permutations(iter(u'Eggs\0'[::-2])))
except Exception as error:
    print 'raised', repr(error)
try:
    list14[9223372036854775807] = complex(6.4e9, 0.1)
    print repr(list14)
    observe(intern(b'\\'))
    temp16 = 3
    while temp16:
        temp16 -= 1
        print 168
    else:
        dict17 = {str(int18): int18 for int18 in [1, 2, 3] if int18}
        observe(datetime_module.tzinfo())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list14.count(('a b  c', 'a b  c')), list14)
except Exception as error:
    print 'raised', repr(error)
