# py27: collect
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
    observe(sorted(vars(type('Class', (), {}))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((type('Class', (object,), {'a': set([1.0, 0.0])})).__name__)
    print repr(slice(-1, 2))
    print repr(int(1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe('a' in vars())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u' a1_ b').title())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda (a, b), c=17: (c, b, a))([xrange(-8, 4, -1), u'\u0130']))
    observe(callable(0))
    import _csv
    reader1 = _csv.reader(['a', 'b'], quoting=-1)
    observe(_csv.writer(type('Echo', (), {'write': repr})(), reader1.dialect).writerow(''))
    observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader1.dialect).writerow, reader1), reader1.line_num)
except Exception as error:
    print 'raised', repr(error)
