"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int5 = 0b101
try:
    observe((SyntaxError('bad')).msg)
except Exception as error:
    print 'raised', repr(error)
try:
    import _csv
    reader8 = _csv.reader((str(int9) for int9 in [hash(chr(128)), 256]), lineterminator='8a', quoting=2)
    observe(_csv.writer(type('Echo', (), {'write': repr})(), reader8.dialect).writerow([None, 0.0]))
    observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader8.dialect).writerow, reader8), reader8.line_num)
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%-+1.6s' % ('12\'',))
except Exception as error:
    print 'raised', repr(error)
