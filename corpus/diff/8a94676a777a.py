# py27: fail=180
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class4(str):
    __slots__ = ()
    __reversed__ = lambda self: iter([(-3 ** 99), 256, -9.88])
    __getitem__ = lambda self, key: [255][key]
    def __unicode__(self, *rest):
        print 'ab', -len(frozenset('ab'))
        return ' spam,ab \x0b\x1c '
str5 = Class4(b'a b  c')
try:
    print repr('a b  c')
    print repr([-9223372036854775807, 6.2, ''])
    observe(str5.rindex('a'), str5)
except Exception as error:
    print 'raised', repr(error)
try:
    print long('9034000000000000000006')
except Exception as error:
    print 'raised', repr(error)
