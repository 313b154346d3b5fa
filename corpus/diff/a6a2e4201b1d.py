"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set2 = set(range(4))
import strop
try:
    for int4 in range(3):
        try:
            temp3 = 1073741823
            del temp3
            print 'temp3' in dir()
            set2.add(-17L)
            print repr(set2)
        finally:
            print repr(set2)
        set2 |= frozenset(((set2).difference()).difference(''))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((set2).__ror__(set2))
except Exception as error:
    print 'raised', repr(error)
try:
    for int5, any6 in enumerate({1073741824: -2147483648, 0: (-3 ** 99)}.viewitems()):
        if int5 > 4: break
        print repr(any6)
        print repr(next(iter('a1_'), [10, 8, 3, 2]))
    set2.add((1, 'a'))
    print repr(())
    observe(strop.maketrans('a', 'ab'))
except Exception as error:
    print 'raised', repr(error)
