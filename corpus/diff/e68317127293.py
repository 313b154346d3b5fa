def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(classmethod((lambda any2: (any2, 1e308j))))
    observe(filter((lambda value: value), zip('\0ab', [any3 for any3 in (1, 2)])))
    try:
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=BaseException(18446744073709551616): getattr(type(value), name).__get__(value)})().__getitem__(-2))
        raise IndexError(['0', 2147483647, bytearray(b'ab')])
    finally:
        print 105
except Exception as error:
    print 'raised', repr(error)
try:
    if True and 0xffffffffL:
        print 125
        observe(complex(imag=6))
    else:
        if True and 'ab':
            raise IndexError(u'spam', -7)
        else:
            print repr(-17L)
            print repr('ab'[1:1])
except Exception as error:
    print 'raised', repr(error)
