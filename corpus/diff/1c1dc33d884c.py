def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import _csv
    reader11 = _csv.reader([b'2.1a^', b'\r,,1.1\r\n', b'"","'], strict=0)
    observe(_csv.writer(type('Echo', (), {'write': repr})(), reader11.dialect).writerow([None, float('inf')]))
    observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader11.dialect).writerow, reader11), reader11.line_num)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0:_^f}'.format(3)
except Exception as error:
    print 'raised', repr(error)
