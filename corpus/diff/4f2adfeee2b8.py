def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {'a': '\'b', 'b': 'a', 1: 94641025}
try:
    observe((complex(2L, 1e308)).__add__((1 - 2 ** 128)))
    for int6 in range(1):
        print repr(dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({hashable7: 'aaa\r\n' for hashable7 in ''}).update(dict1))
    dict1.update(dict.fromkeys(range(26)))
    print repr(2147483647)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict1.itervalues(), dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    if (not -1) and (1 - 2 ** 128):
        dict1.update(dict({0: 'x', 8: 'y'}.iteritems()))
        print repr(-7228)
        raise EnvironmentError(())
    else:
        for int8, any9 in zip(range(3), (int10 for int10 in (1, 2))):
            break
        else:
            class Temp11(object):
                def __enter__(self): return hash(1L)
                def __exit__(self, kind, value, traceback):
                    print 'exit', kind is None
                    return (repr(017) == 'a b  c'[:])
            with Temp11():
                print 140
                observe(dict1.has_key((-6.10, 'aaa')), dict1)
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=RuntimeError(0): getattr(type(value), name).__get__(value)})().__init__(u'\ufb01'))
        temp12 = -9.14
        temp12 **= 2L
        print repr(temp12)
except Exception as error:
    print 'raised', repr(error)
