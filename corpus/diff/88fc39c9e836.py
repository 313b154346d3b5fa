def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(([True].__len__).__hash__() * 0)
except Exception as error:
    print 'raised', repr(error)
try:
    str7 = '''a1_'''
except Exception as error:
    print 'raised', repr(error)
try:
    temp8 = 3
    while temp8:
        temp8 -= 1
        print 148
    else:
        print 133
        print 128, [256, (((10 ** 30) + (~-2147483648)) // (18446744073709551615 or 1L))]
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'\xbd').join((str(int9) for int9 in bytearray(b''))))
except Exception as error:
    print 'raised', repr(error)
try:
    def varied10(a, b=1, *tuple11, **dict12):
        temp13 = 0
        while 1:
            temp13 += 1
            if temp13 > 2: break
            print repr(tuple11)
        return a, b, tuple11, sorted(dict12.items())
    print repr(varied10(**{u'a': (((1, 2) and 'a b  c') and (1, 2))}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((TabError('a')).__new__(type(' a1_,12 \0 ')))
except Exception as error:
    print 'raised', repr(error)
