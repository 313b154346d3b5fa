# py27: each
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    if not u'ab'[:][:]:
        def temp21(a, b):
            if a:
                c = {}
            if not ('',):
                del b
            print repr(sorted(locals().items()))
            return a and (b, c)
        print repr(temp21((next(iter([0, 1, 2].pop, 0), 7) <= (0.6 - 7j)), (426, (2 ** 192 - 2 ** 64))))
        {}[-2]
    elif not None:
        print 111
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).isdigit())
except Exception as error:
    print 'raised', repr(error)
