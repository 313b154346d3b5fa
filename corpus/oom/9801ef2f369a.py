# Other threads run during a blocking call.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    for int2, any3 in enumerate(enumerate((1, 0, -5))):
        if int2 > 4: break
        print repr(any3)
        try:
            if (1 not in dict({0: 'x', 8: 'y'}, a=(-9223372036854775807 - 1))):
                break
            observe(int2.conjugate(), int2)
        except Exception as error:
            print 'raised', repr(error)
        else:
            break
        finally:
            for int4 in range(2):
                print repr({0: 127, 1: [], 1: 1, u'a': 2, 1L: 3, -2: 4})
        raise RuntimeError, ('a', 7), None
except Exception as error:
    print 'raised', repr(error)
try:
    observe((-6.94).__format__(u'>'))
except Exception as error:
    print 'raised', repr(error)
