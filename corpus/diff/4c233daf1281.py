def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict5 = {0: 'x', 8: 'y'}
try:
    str7 = 'ab'
except Exception as error:
    print 'raised', repr(error)
try:
    import _csv
    reader8 = _csv.reader([b'', b'\x20a', ',6.8,"a\x20"\n'], lineterminator='\x20"')
    observe(_csv.writer(type('Echo', (), {'write': repr})(), reader8.dialect).writerow([b'', 7, b'5.5']))
    observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader8.dialect).writerow, reader8), reader8.line_num)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((-3 ** 99)).__sizeof__() and 0)
except Exception as error:
    print 'raised', repr(error)
