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
    temp8 = 3
    while temp8:
        temp8 -= 1
        any9 = 2147483647
        continue
    else:
        try:
            print repr((sum(xrange(-2, 2, -2)) >> 2))
            raise UnicodeTranslateError(2)
        finally:
            raise ZeroDivisionError()
            observe(int6.__rfloordiv__(cmp(int6, '')), int6)
        def yielder10():
            return
            yield int6
            print 6.9
        print repr(list(yielder10()))
    for int11 in range(0):
        print ('%x' % 18446744073709551615)
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%#.29X' % (1 - 2 ** 128))
except Exception as error:
    print 'raised', repr(error)
