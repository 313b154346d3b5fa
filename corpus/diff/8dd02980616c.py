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
    print (frozenset(()) not in {128: u'\xe9', u'a': True}.viewkeys())
    [any7, (any8, any9)] = {1, 2, 3}, (((2.2250738585072014e-308, 1) + ('ab', 'a', 1)), list(((int10, 'a b  c') for int10 in [1, 2, 3] if (-9223372036854775807 - 1))))
    any7, any8, any9 = any9, any7, any8
    any7, any8 = any8, any7
    print repr((any7, any8, any9))
    print repr(((int6 + int6) / 1))
    observe(int6.__lshift__(1), int6)
except Exception as error:
    print 'raised', repr(error)
try:
    str((-12L,))
    print repr(u'ab')
    print repr(('\0' and '''12'''))
except Exception as error:
    print 'raised', repr(error)
