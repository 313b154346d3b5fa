def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list44 = []
try:
    observe(list44.__iter__(), list44)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise AttributeError, bytearray(b' a,aaa \' ')
    except (RuntimeError, TypeError) as error:
        print 'raised', repr(error)
    else:
        observe(divmod(((pow((2 ** 127), 3) * (-0.0 - 0.0)) + 436), (~1073741823)))
    finally:
        observe(list44.sort(), list44)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 5e-324
        observe(((((bytearray(b'ab')).upper() * 3) * 2)).__add__('"'))
    finally:
        list44[-1] *= 0
        print repr(3)
        print (''.decode('utf-16-be', 'ignore')[0:-1] > '\xe9spam')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list44.insert(False, 127), list44)
except Exception as error:
    print 'raised', repr(error)
