# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print 93436608
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((-2.2250738585072014e-308) - 97413124) * 4)
except Exception as error:
    print 'raised', repr(error)
try:
    for int4 in range(1):
        try:
            break
            raise EnvironmentError(1)
        except Exception:
            print repr(int4)
        if (not cmp(0.1, 4294967295)) or [2147483647, r'\na1_', 2147483647]:
            break
except Exception as error:
    print 'raised', repr(error)
try:
    observe(UnicodeError())
except Exception as error:
    print 'raised', repr(error)
