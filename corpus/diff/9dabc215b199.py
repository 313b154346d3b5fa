# Unwinding links one traceback object for each frame, and raising again adds to the chain.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print '{:+n}{{}}'.format((-8))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({127: 'a b  c', 'a b  c': ''}.copy()).itervalues())
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:.1E}{{}}'.format((abs(7.9e3) ** 0.1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': 1}))).iteritems())
except Exception as error:
    print 'raised', repr(error)
