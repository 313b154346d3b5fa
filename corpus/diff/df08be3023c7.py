"""A generated program."""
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
    reader12 = _csv.reader([b'1.6,"^,"\r\n', '5.1,6.0,\ra\n', b'9.2,\r\n'], lineterminator=',,')
    observe(_csv.writer(type('Echo', (), {'write': repr})(), reader12.dialect).writerow(('a',)))
    observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader12.dialect).writerow, reader12), reader12.line_num)
    int13 = 128
    print ('a', 9223372036854775807),
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        try:
            if (0b101 ^ 4611686018427387904) > sum(xrange(3)):
                observe(('a.b[0][c]'._formatter_field_name_split()[1]).__iter__())
            else:
                print 114
        finally:
            print len(u'e\u0301\x20')
    finally:
        for int14 in range(2):
            print pow((--9223372036854775809), 15, 3L)
        int15 = 17
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=128: getattr(type(value), name).__get__(value)})().__rand__(int(False)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(enumerate(hex(-2), (7 <= [3, 1, 2])), {1, 2, 3}))
except Exception as error:
    print 'raised', repr(error)
