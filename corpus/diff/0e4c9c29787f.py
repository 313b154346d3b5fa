def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    observe((int).__module__)
    observe(_collections.deque(set(bytearray(b'ab')), 0))
    list30 = (([65536, 6, 7, 4294967295] * 3) + [257, 0, 1, 0b101])
    temp31 = 3
    while temp31:
        temp31 -= 1
        print {96103927: (u'\U0010ffffspam' if not reduce((lambda a, b: cmp(repr(a), repr(b))), bytearray(b'ab'), 1) else (cmp('ab', 255) << 65)), -2: 'ab'},
    else:
        print list(iter(u'7'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).count('a'))
except Exception as error:
    print 'raised', repr(error)
