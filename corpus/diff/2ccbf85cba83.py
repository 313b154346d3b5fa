# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((TabError(0.5)).__new__(type(((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1e23) != ()))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(frozenset())
except Exception as error:
    print 'raised', repr(error)
try:
    def temp1(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            a = (c + 300) % row[2 % 3]
            c = 256 / row[4 % 3]
            a = b - 9
        return a, b, kept
    observe(temp1(True, 127))
except Exception as error:
    print 'raised', repr(error)
