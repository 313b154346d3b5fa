def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(' a1_,X % ')
    observe(NotImplementedError())
    observe((bytearray([128, 128])).__setitem__(0, 65))
    dict7 = dict({1.0: (-9223372036854775807 - 1), 1: [], 9007199254740993: 1, (1, 'a'): 2, 0: 3, 8: 4}, a='b'.join([repr(9007199254740993), 'a']))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp8(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            a = b = row[8 % 3]
            del c
            if c == 256:
                kept.append(0.5 + 0.5)
        return a, b, kept
    observe(temp8(8 + 1000, 2 / 4.0))
except Exception as error:
    print 'raised', repr(error)
