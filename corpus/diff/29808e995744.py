# py27: collect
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
    try:
        for int5, any6 in enumerate({0: '*', u'': {0: 'x', 8: 'y'}}.keys()):
            if int5 > 4: break
            print repr(any6)
            print 140
            if (int5 >> 2) != 255:
                break
                observe(int5.__format__(''), int5)
            else:
                print 194
                break
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=dict.fromkeys(['Z', 'ab'], u'ab\udc00'): getattr(type(value), name).__get__(value)})().__delitem__((256 // 1)))
        raise KeyError, 257
    except Exception:
        any7 = 3
except Exception as error:
    print 'raised', repr(error)
try:
    temp8 = 3
    while temp8:
        temp8 -= 1
        observe((({frozenset('ab'), '\0'}).union()).__init__())
    else:
        print (1 - 2 ** 128)
except Exception as error:
    print 'raised', repr(error)
