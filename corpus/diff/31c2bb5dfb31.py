# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    def yielder7():
        print (2 ** 192 - 2 ** 64)
        yield bytearray(b'ab')
        class Temp8(object):
            a = 0
            def method(self): return 1
        class Temp9(Temp8): pass
        temp10 = Temp9()
        for int11 in range(5):
            print repr((temp10.a, temp10.method())),
            if int11 == 2:
                (Temp8, Temp9, temp10)[2].method = lambda *arguments: len(arguments)
        print
    print repr(list(yielder7()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((-0j).__gt__(19051900000000000074043))
except Exception as error:
    print 'raised', repr(error)
