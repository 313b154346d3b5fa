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
    import sys
    def temp18():
        print 'first'
        print 4
        try:
            1 / 2
        except Exception:
            print 'except'
        print 'last'
    def temp19(frame, event, argument, lines=[]):
        if frame.f_code is temp18.func_code:
            lines.append(event)
            if len(lines) == 2 + 5:
                frame.f_lineno += 4
            return temp19
    sys.settrace(temp19)
    try:
        temp18()
    finally:
        sys.settrace(None)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0[a]!r:>9}'.format({'a': ((9223372036854775807 << 32) + 17)})
except Exception as error:
    print 'raised', repr(error)
