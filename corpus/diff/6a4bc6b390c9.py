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
    print repr(0 * 0)
except Exception as error:
    print 'raised', repr(error)
try:
    list9 = {9223372036854775808: True, -2: [], -2: 1, '\'X': 2, 1.0: 3, -7239: 4}.keys()
    print '{0}{}'.format(bytearray([0, 97]))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(-9)
        try:
            print 139
            raise ValueError('bad')
        except Exception:
            print repr(1.0)
        raise ValueError()
    except Exception:
        print ('%.1s' % ({'a': u'', 'b': 0, 1: 0x7f},))
        observe(ZeroDivisionError((bytearray(b'ab')).lstrip('\0')))
    iterator10 = enumerate('ab')
except Exception as error:
    print 'raised', repr(error)
