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
    observe(super(int, 1))
except Exception as error:
    print 'raised', repr(error)
import _csv
reader1, writer2 = _csv.reader([b'7"";a"', b'']), _csv.writer(type('Echo', (), {'write': repr})())
try:
    def temp3(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            a, b = b, 0.5
            b = (c * 0.5) + a
            c += 6
        return a, b, kept
    observe(temp3(0L, -4.33))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(''.split())
    observe(({1, 2, 3}).clear())
except Exception as error:
    print 'raised', repr(error)
