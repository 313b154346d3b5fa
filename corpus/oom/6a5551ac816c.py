# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(([]).extend(iter(list([3, 1, 2]))))
    list5 = [(item * 9223372036854775807 % 187, item)[9 % 2] for item in range(78)] + range(5, 99) + range(81, 0, -1)
    list5.sort(key=str)
    print hash(tuple(list5))
    for int6, any7 in zip(range(3), ' 12,b Eggs '):
        print repr(int6)
        observe((set((set() ^ frozenset(bytearray(b'ab'))))).symmetric_difference([1L, 8, 18]))
    else:
        print 155
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=((1e16 / (-0j or 1j)) * (-5 + 4.5j)): getattr(type(value), name).__get__(value)})().__pow__(-1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((len).__self__)
    print repr(range(2))
    observe((u' Eggs \udc00').isalpha())
except Exception as error:
    print 'raised', repr(error)
