# An uncaught exception gives a traceback and status 1, after the pending space and the finalisers' output.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(True)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((repr(((2 ** 192 - 2 ** 64) if True else '')).decode('latin-1', 'ignore'))._formatter_field_name_split()[1])
except Exception as error:
    print 'raised', repr(error)
try:
    observe((32767).__or__(19))
except Exception as error:
    print 'raised', repr(error)
