# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    try:
        def temp11(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(-7, -3):
                c = row[2 % 3] / b
                a /= (c + 300)
                a = row[1 % 3] + 0.5
            return a, b, kept
        observe(temp11(489, 7 + 1000))
    finally:
        print repr((-9223372036854775807 - 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'-'.join(('').capitalize())).upper())
except Exception as error:
    print 'raised', repr(error)
