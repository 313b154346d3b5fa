"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class3(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 1
    def __enter__(self):
        print 'in', 9223372036854775807
        return -1
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        pass
        return (1 - 2 ** 128)
manager4 = Class3()
try:
    observe((bytearray(b'ab')).insert(-2, 9))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp5(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            a = b // (c * 0.5)
            c += (c * 0.5)
            a, b = b, 256
        return a, b, kept
    observe(temp5(3 + 1000, 456))
except Exception as error:
    print 'raised', repr(error)
