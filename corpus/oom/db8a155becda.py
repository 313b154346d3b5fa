# Hexadecimal floats and exact ratios.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    for int3, any4 in zip(range(3), str((6.3 ** 1)).split()):
        if True or any4:
            for int5 in range(2):
                print repr(int3)
            print repr(min(([[0], (9, -1), 'ab'] * 3), [any4, any4, ' a,a1_ a1_ ']))
        else:
            print repr(int3)
        print repr({})
    else:
        for int6, any7 in enumerate(map((lambda value: value), {65536: (~256), '%': ('%0s' % (None,))}.iteritems())):
            if int6 > 4: break
            print repr(any7)
            print repr(-0.0)
        observe(UnicodeEncodeError())
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:{}.{}}'.format(6.4, 6, 1)
    observe((StandardError(u'ab')).__init__(iter((1, 2))))
    def temp8(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            c = (c + 300) - (c + 300)
            a = b = a
            b = 5 // (c + 300)
        return a, b, kept
    observe(temp8(-7175, 'a'))
except Exception as error:
    print 'raised', repr(error)
