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
        print 117
        print repr(7)
    finally:
        for int37, any38 in enumerate('\x20'):
            if int37 > 4: break
            print repr(any38)
            print 186
        import sys
        def temp39(frame, event, argument):
            if frame.f_code.co_name != 'observe':
                print event[:4], frame.f_lineno,
                return temp39
        sys.settrace(temp39)
        try:
            (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(b='a', a=(1, 2), c=next((int40 for int40 in (1, 2)), (1, 2)))
        finally:
            sys.settrace(None)
        print
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bin(((2 ** 127) | (-3 ** 99)))).format(({1, 2, 3} - frozenset('ab')), '', a=18446744073709551616))
    observe(hasattr('Eggs', 'real'))
    observe(callable(5))
    print repr([any41 for any41 in iter(',')])
except Exception as error:
    print 'raised', repr(error)
