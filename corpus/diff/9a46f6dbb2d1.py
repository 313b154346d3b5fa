def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _csv
reader8, writer9 = _csv.reader([b'', b'"2,""a,"']), _csv.writer(type('Echo', (), {'write': repr})())
try:
    print repr(1)
except Exception as error:
    print 'raised', repr(error)
try:
    if ({1, 2, 3} <= {1, 2, 3}) or '\n,':
        print repr('Eggs\0')
    else:
        print repr(u'\x20spam')
        print repr(1073741823)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reader8.line_num, reader8)
except Exception as error:
    print 'raised', repr(error)
