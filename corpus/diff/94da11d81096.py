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
    observe(dict5.__lt__({14: True, 32767: [], 256: 1, (): 2, -8: 3, u'a': 4}), dict5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(True == 'a')
    print 2.2250738585072014e-308
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(dict5)
        raise SyntaxError, -1
    except Exception:
        dict5[(cmp((9007199254740992.0 + (float('-inf') - 0.1)), -9223372036854775807), '')] = 4294967296
        print repr(dict5)
except Exception as error:
    print 'raised', repr(error)
