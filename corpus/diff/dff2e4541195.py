# py27: collect
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    try:
        int6 = (cmp(9007199254740993, (1,)) + -2)
        raise TypeError([1073741824, 'a b  c', ('' + '\xe9')])
    except Exception:
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    observe((-6).numerator)
    observe(((a for a in 'b').gi_frame).f_trace)
except Exception as error:
    print 'raised', repr(error)
try:
    print (-2147483648 != u'\ud800')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(pow(0b101, 64, 3L))
except Exception as error:
    print 'raised', repr(error)
try:
    print (-2147483648 != u'\ud800')
except Exception as error:
    print 'raised', repr(error)
try:
    for int7, any8 in enumerate({5.94e-17: -6, -1: ()}.viewitems()):
        if int7 > 4: break
        print repr(any8)
        dict9 = {str(int10): int10 for int10 in range(6) if int10}
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({16, True}).intersection())
except Exception as error:
    print 'raised', repr(error)
