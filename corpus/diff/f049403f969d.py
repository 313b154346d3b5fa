def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    def varied33(a, b=(), *tuple34, **dict35):
        dict35[(-2 + 1.5j)] = (7 if (not u'bb') else ('%#.24X' % 0xffffffffL).decode('UTF8', 'ignore'))
        print repr(dict35)
        return a, b, tuple34, sorted(dict35.items())
    print repr(varied33(127, **{'b': '\xc3\xa9', 'c': 11}))
    try:
        print 141
    finally:
        print repr(1)
        print repr(1 >= (9223372036854775807 << 65))
    def unary36(any37):
        return apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), (any37, any37), {'c': 0.0})
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=list([65535, -9223372036854775807, 1]): getattr(type(value), name).__get__(value)})().__mul__(0))
        return any37
    print repr(unary36(coerce(8j, 6)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(memoryview(b'abcdef').tolist())
    try:
        if not 98266464:
            print repr(94302809)
        else:
            print 'at', 0
    finally:
        print 135
        def nullary38():
            observe((__import__('thread').allocate_lock()).__exit__([3, 1, 2]))
            print ((127, 1e16)[-9] is (9, -9223372036854775807, -9))
            observe((iter(xrange(3))).__iter__())
            observe((iter((1, 2))).next())
            return ('\x0b\x1c', 'a', -7724)
        print repr(nullary38())
except Exception as error:
    print 'raised', repr(error)
