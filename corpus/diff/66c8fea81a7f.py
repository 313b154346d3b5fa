def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(isinstance({str(int2): int2 for int2 in range(6) if int2}, list))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b' Eggs,Eggs \\ ')).swapcase())
except Exception as error:
    print 'raised', repr(error)
try:
    any3 = u'\0'[-1:]
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('%a' % ['a1_', 017, 'a']))
except Exception as error:
    print 'raised', repr(error)
try:
    import _csv
    reader4 = _csv.reader([b',0.2\r\n', b';\n\r\x20', '"9\x20",",3",,a\n'], skipinitialspace=1)
    observe(_csv.writer(type('Echo', (), {'write': repr})(), reader4.dialect).writerow([435, 7, 9, -7466]))
    observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader4.dialect).writerow, reader4), reader4.line_num)
except Exception as error:
    print 'raised', repr(error)
