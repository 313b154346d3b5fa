def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    try:
        print 110
    finally:
        print repr(u'7'.endswith(tuple([hex(-6), xrange(9223372036854775805, 9223372036854775807)[2]])))
        class Class1:
            def __repr__(self): return '<thing 6>'
            def __hash__(self): return 8
            def __cmp__(self, other): return 0
            def __pow__(self, *others):
                print 'power', repr(others)
                return 'a'
            __int__ = __long__ = __index__ = lambda self: True
        numeric2 = Class1()
        temp3 = 1.5
        print repr(pow(temp3, 3, 7))
        temp3 **= 3
        print repr(temp3), repr(divmod(numeric2, numeric2))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%*.*f' % (-1 % 9, 9, ((10 ** 308) >> 1)))
except Exception as error:
    print 'raised', repr(error)
