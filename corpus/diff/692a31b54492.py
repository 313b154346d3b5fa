# partial: merging arguments, and replacing its state.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int6 = 128
try:
    def unary8(any9):
        print repr(int6)
        observe(([-9223372036854775807, 3, 6, 9007199254740993]).sort(cmp, (lambda any10: (any10, int6))))
        return bytearray(b'X')
    print repr(unary8(u'Hello Worldaaa'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'Eggs\udc00').endswith('a', 9))
except Exception as error:
    print 'raised', repr(error)
try:
    print (0L * (ord('b') << 4))
except Exception as error:
    print 'raised', repr(error)
