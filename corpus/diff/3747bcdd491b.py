# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class5(int):
    def __int__(self):
        print 'in', 133
        return 1
    tag = 'a'
    __slots__ = ()
    __slots__ = ()
int6 = Class5(94914442)
try:
    try:
        any7 = int6
        raise AttributeError
    except Exception:
        for int8 in range(3):
            print 153
        observe(int6.bit_length(), int6)
    observe(int6.__pow__(1), int6)
    def temp9(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            a &= b
            b += b
            del b
        return a, b, kept
    observe(temp9(-7744, 7 + 1000))
    def varied10(a, b=1e23, *tuple11, **dict12):
        print 119
        return a, b, tuple11, sorted(dict12.items())
    print repr(varied10(int6, c=pow(((-3 ** 99) / 10), 30, 3L), *()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((slice(1, 2)).indices(3))
    [any13, (any14, any15)] = 92688782, (((int6 << 60) | ((10 ** 30) ^ (-9223372036854775807 - 1))), '{}a'[:3])
    any13, any14, any15 = any15, any13, any14
    any13, any14 = any14, any13
    print repr((any13, any14, any15))
    print repr(dict.fromkeys('aaab', ((1, 2) if True else any13)))
except Exception as error:
    print 'raised', repr(error)
