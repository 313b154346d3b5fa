"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int17 = 2147483647
try:
    import _csv
    reader18 = _csv.reader([b',\r\n', ',,\n', b''], escapechar=b'2', quoting=1)
    observe(_csv.writer(type('Echo', (), {'write': repr})(), reader18.dialect).writerow([None, 1e23]))
    observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader18.dialect).writerow, reader18), reader18.line_num)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).splitlines())
except Exception as error:
    print 'raised', repr(error)
