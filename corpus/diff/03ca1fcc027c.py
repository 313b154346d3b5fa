def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
complex2 = (1.2 - 3j)
try:
    observe(complex2.real, complex2)
except Exception as error:
    print 'raised', repr(error)
try:
    print format(464 % 300, 'c')
except Exception as error:
    print 'raised', repr(error)
try:
    print (5e-324,)
except Exception as error:
    print 'raised', repr(error)
try:
    any6, any7 = temp8 = [(-(9.1 - 0j)), [(0x7f,), ((-3 ** 99) - 4)][-2]]
    print repr((any6, any7))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(OverflowError(u'b\u0663'))
    observe((frozenset('ab')).intersection([0, 8, 16], [' 12,Eggs a1_ ', 1.0, -9223372036854775809]))
except Exception as error:
    print 'raised', repr(error)
