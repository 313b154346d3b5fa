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
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={1: 2}.viewitems(): getattr(type(value), name).__get__(value)})().__len__())
    print repr((lambda (a, b), c=0: (c, b, a))((frozenset([2147483647, (1, 'a')]) - set())))
    observe((__import__('thread')._local()).__getattribute__('__class__'))
    observe((frozenset(range(8))).__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((((round(0.1, -1) * -9223372036854775809) + (2L ^ -7024))).fromhex('-0x.1p-1074'))
    for int1 in range(True):
        iterator2 = {'a b  c': 0, 8: [], ' a,a aaa ': 1, -6: 2, 481: 3, 'a': 4}.iterkeys()
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=1e308j: getattr(type(value), name).__get__(value)})().__rdiv__(0.5))
except Exception as error:
    print 'raised', repr(error)
