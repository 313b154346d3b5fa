"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict8 = {-0.0: 'a', 'a': 0}
try:
    print '{0[0]}{1.real}'.format([9], (0.8 - 5j))
    print 7.1
    observe(dict8.values(), dict8)
    import _csv
    reader11 = _csv.reader([',2.3,\n"\n', b'",a"', b'4.04.2'])
    observe(_csv.writer(type('Echo', (), {'write': repr})(), reader11.dialect).writerow((0b101,)))
    observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader11.dialect).writerow, reader11), reader11.line_num)
except Exception as error:
    print 'raised', repr(error)
try:
    exec compile('a /= 2; print a, a / 4', 'text', 'exec', 0x2000) in {'a': int((94433434 is 'aaa'))}
except Exception as error:
    print 'raised', repr(error)
