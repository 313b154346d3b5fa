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
        try:
            for int33, any34 in zip(range(3), [(any35, int36) for any35 in {0: 'x', 8: 'y'}.viewitems() for int36 in range(0)]):
                observe((object()).__subclasshook__((int, long), tuple))
            else:
                print repr('a' * 3)
            class Old37:
                def __repr__(self): return '<thing 1>'
                def __hash__(self): return 2 ** 64
                def __cmp__(self, other): return 1
                def __coerce__(self, other):
                    print 'in', 111
                    return None
                __float__ = lambda self: -0.0
                def __pos__(self):
                    pass
                    return (bytearray(b'ab')[:] + bytearray(b'ab'))
                def __truediv__(self, other):
                    print 'in', 199
                    return ('b').title()
                __rtruediv__ = __truediv__
                __iter__ = lambda self: iter([[''], (u'', 0), 'a'])
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old37(): getattr(type(value), name).__get__(value)})().__nonzero__())
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old37(): getattr(type(value), name).__get__(value)})().__itruediv__(Old37()))
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old37(): getattr(type(value), name).__get__(value)})().__long__())
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old37(): getattr(type(value), name).__get__(value)})().__gt__(Old37()))
        finally:
            print ({u'\ud800\xbd', frozenset('abc')} != ({hashable38 for hashable38 in {}} - {1, (1, 'a')}))
            print repr(' Hello World,Hello World Hello World ')
    finally:
        any39 = 2147483648
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((-9, [[temp40 for temp40 in range(2)] for any41 in (256,) if not 1 if temp40]))
except Exception as error:
    print 'raised', repr(error)
