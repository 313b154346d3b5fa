# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {-1: -9, 95814156: [], 1: 1, 5: 2, 9007199254740993: 3, 16: 4}
try:
    observe(dict1.__cmp__({str(int2): int2 for int2 in bytearray(b'ab') if int2}), dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(4,)[-2:]: getattr(type(value), name).__get__(value)})().__len__())
except Exception as error:
    print 'raised', repr(error)
