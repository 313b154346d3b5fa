"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class8(int):
    tag = (1 - 2 ** 128)
    tag = 127
    tag = -8.81
int9 = Class8(32767)
set10 = set([0, 8, 16])
try:
    def yielder28():
        print repr(set10)
        observe(observe.__name__)
        yield {2.5: 1, 1L: 1}
        for int29, any30 in enumerate(xrange(9223372036854775805, 9223372036854775807)):
            if int29 > 4: break
            print repr(any30)
            print 170
            observe(int9.__div__((91011989 != {hashable31 for hashable31 in [1e16, frozenset('ab')]})), int9)
    print repr(list(yielder28()))
except Exception as error:
    print 'raised', repr(error)
try:
    list32 = [(item * 3 % 133, item)[3 % 2] for item in range(70)] + range(5, 95) + range(89, 0, -1)
    list32.sort(reverse=True)
    print hash(tuple(list32))
    set10 -= set()
except Exception as error:
    print 'raised', repr(error)
