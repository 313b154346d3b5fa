# A finaliser can bring its object back, and then runs again at its next death.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(observe.__name__)
    import _json
    temp4 = _json.make_encoder({}, lambda value: [type(value).__name__, value][:8], _json.encode_basestring_ascii, None, ':', ',', 0, 1 % 2, 0)
    print repr(temp4([cmp((1, 2), (-8.9)), {-2: -1, 'a': u'\U0001f600'}], 0))
    observe((-2.85).__float__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((not ord('b')))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr((10 ** 308))
    finally:
        print repr(((6 | -9223372036854775807) | (3 ^ -9223372036854775807)))
        raise ValueError('bad')
except Exception as error:
    print 'raised', repr(error)
