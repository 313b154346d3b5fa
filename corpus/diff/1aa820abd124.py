def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict5 = {0: 'x', 8: 'y'}
try:
    try:
        print 114
    except Exception as error:
        print 'raised', repr(error)
    else:
        print 176
    finally:
        dict5['self'] = dict5
        print repr(dict5)
        print 'at', 7
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('*').count('a'))
except Exception as error:
    print 'raised', repr(error)
