# The constructors, and subclasses.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr('b')
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder3():
        for int4 in range(3):
            try:
                print repr((yield int4))
                print repr((+97827382))
                break
            finally:
                print (' aaa,aaa X ' >= unichr(97 * 7))
    print repr(list(yielder3()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(KeyError())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({})
except Exception as error:
    print 'raised', repr(error)
try:
    str5 = 'ab'
    observe(((set() | {(1, 'a'), True})).symmetric_difference(frozenset({1, 2, 3})))
    for int6, any7 in zip(range(3), chr(9)):
        for int8, any9 in zip(range(3), ([(any10, int11) for any10 in set() for int11 in range(0)] + ([3, 1, 2] + [3, 1, 2]))):
            try:
                print 116
            finally:
                int8 ^= 256
                print 'at', 0
        else:
            temp12 = (-9 + 3.5j)
            temp12 <<= 6
            print repr(temp12)
            observe(memoryview(bytearray(b'ab')).tolist())
        continue
    else:
        print repr('')
    observe(str5.__hash__(), str5)
except Exception as error:
    print 'raised', repr(error)
