"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
long1 = (2 ** 53 + 1L)
int2 = -6
class Class3:
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 0
    def __cmp__(self, other): return 1
    def __len__(self):
        pass
        return 1
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 164
        return [97157781, 2, 9, 32767][key] if isinstance(key, (int, long)) else (-419)
    __contains__ = lambda self, item: (((0.1 // -1) - int2) == hash(8))
    __getslice__ = lambda self, low, high: (low, high)
container4 = Class3()
import _collections
deque5 = _collections.deque([(-9223372036854775807 - 1), 2, 7, -5])
dict6 = {'a': 'a', 'b': 95154937, 1: 0}
def unary7(any8):
    int9 = int2
    if ('').istitle():
        return any8
    return any8
try:
    observe(deque5.__lt__(deque5), deque5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(frozenset('ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary10():
        print 9.2
        if not (-7402, 1):
            print 'at', 8
        observe((vars(type('Class', (), {'a': (int2 * -5)}))).__repr__()[:10])
        observe(_collections.defaultdict(list, dict6))
        return (0xffffffffL << 32)
    print repr(nullary10())
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder11():
        yield 0.5
        yield {0: 'x', 8: 'y'}
        def temp12(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(254, 259):
                c += row[9 % 3]
                a = b = (c * 0.5)
                if b > row[4 % 3]:
                    kept.append(9 - 6)
            return a, b, kept
        observe(temp12(4 + 1000, 3))
    print repr(list(yielder11()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(([12, 4, 4, 98797017] + [2147483648, 6, 5, 65536]))
    observe((int).__delattr__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    []
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(hash(u'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    iterator13 = iter(divmod(cmp(0, True), -1))
except Exception as error:
    print 'raised', repr(error)
try:
    print format(1.0, '5.6%')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int2, dict6, dict6))
except Exception as error:
    print 'raised', repr(error)
