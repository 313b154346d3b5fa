def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print list((int1 for int1 in (1, 2)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=frozenset([0, 8, 16]): getattr(type(value), name).__get__(value)})().__rand__(frozenset('a b  c')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((round(9.7, 0) + (257 - (round(1.0, -1) / 10)))).__rpow__((('ab').rindex('\n') & (4294967295 * len((1, 2))))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(round(number=0.9, ndigits=-3))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((~((257 << 15) + 9)) ** -1))
    def yielder2():
        for int3 in range(3):
            try:
                print repr((yield int3))
                print repr(int3)
                yield -9223372036854775807
            finally:
                print repr((yield 'ab'))
    print repr(list(yielder2()))
except Exception as error:
    print 'raised', repr(error)
