# py27: pools-off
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
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((('' + 'a b  c').decode('ascii', 'replace')).join((str(int3) for int3 in bytearray(b'ab')))).index('\0'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((dict.fromkeys(['a b  c', 0], {0: 'x', 8: 'y'}).viewkeys()).__rand__([hash('a'), -9223372036854775807]))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp4(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            del a
            a /= a
            c = (c + 300) + 256
        return a, b, kept
    observe(temp4(4 / 4.0, 7.08e-15))
except Exception as error:
    print 'raised', repr(error)
