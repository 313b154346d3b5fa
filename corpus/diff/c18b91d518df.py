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
        print repr(u' a1_ a')
    except (IndexError, SyntaxError) as error:
        print 'raised', repr(error)
    else:
        print 189
        str6 = repr(chr(255)[0])
    finally:
        int7 = 5
        observe(int7.__neg__(), int7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={1: 2}.viewitems(): getattr(type(value), name).__get__(value)})().__len__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((len(frozenset([16, True]))).__rdiv__(((cmp(set(), 1073741824) >> 63) & pow((18446744073709551616 * True), 4, 256))))
except Exception as error:
    print 'raised', repr(error)
