# Unwinding links one traceback object for each frame, and raising again adds to the chain.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int12 = 32767
try:
    exec 'print repr(a)' in {'a': (2147483647,)[-1]}, {'a': 1.0, 'b': True, 1: -7625}
    print repr(int12)
except Exception as error:
    print 'raised', repr(error)
try:
    print -4.51
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reversed(('a b  c' + '\0')))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((complex(float(int12), int12) * ((2 ** 1024) % (0xffffffffL or 1L))))
    observe(observe.__name__)
    print repr({1.0: ([6, 8, 9, 017] or '\r\n'), int('9306000000000000000003'): 'a b  c'[1:]})
except Exception as error:
    print 'raised', repr(error)
