def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(sum([[18446744073709551615, 9223372036854775807], sorted((int3 for int3 in (1, 2)))], []))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(id('') * 0)
except Exception as error:
    print 'raised', repr(error)
try:
    temp4 = SyntaxError(5e-324)
    temp4.tag = (470 & (3 | 4))
    print repr(temp4.args), repr(temp4.message), repr(getattr(temp4, 'start', 0)), len(temp4.__dict__)
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    observe(sys.stdin.readline(), sys.stdin.name, sys.stdout.mode, sys.stdout.closed)
    list5 = [(item * 6 % 142, item)[0 % 2] for item in range(73)] + range(4, 97) + range(89, 0, -1)
    list5.sort((lambda a, b: cmp(repr(a), repr(b))))
    print hash(tuple(list5))
except Exception as error:
    print 'raised', repr(error)
