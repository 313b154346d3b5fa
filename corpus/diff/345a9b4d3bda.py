"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list8 = ['a b  c', '', 2]
import _bisect
try:
    def varied16(a, b=96493417, *tuple17, **dict18):
        list8[-1:1] = [2, 0, 8, 0]
        print repr(dict18)
        return a, b, tuple17, sorted(dict18.items())
    print repr(varied16(cmp(7.27e-16, 93404402), {'a': 1, 'b': (), 1: 2147483648}.get(()), (15, 5e-324, 'a'), [True, (1, 2)]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_bisect.bisect_right(list8, (-5.4), lo=2, hi=1))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int19 in range(1):
            if (len(({1, 2, 3}).intersection()) / -1):
                list8.extend(range(5))
                print repr(int19)
            elif ('Eggs' >= 'ab'):
                print 108
        observe(list8.__reversed__(), list8)
    finally:
        print 196
        observe((10585100000000000072418).__neg__())
except Exception as error:
    print 'raised', repr(error)
