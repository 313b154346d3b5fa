def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int4 = -9
try:
    observe(((1).__add__).__cmp__(map((lambda value: len(repr(value))), u'ab').__len__))
    def varied6(a, b=1, *tuple7, **dict8):
        any9 = 'Hello Worldab'
        observe(({1, 2, 3}).intersection())
        return a, b, tuple7, sorted(dict8.items())
    print repr(varied6(((2 ** 192 - 2 ** 64) | int4), b=(int4 % 256)))
    list10 = [0, 'a', 18]
    observe(int4.__cmp__((4294967296 | int4)), int4)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(' 12,spam X ')
    int11 = int4
except Exception as error:
    print 'raised', repr(error)
