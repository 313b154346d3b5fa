# py27: pools-off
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
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    temp1 = _json.make_encoder({}, len, repr, None, ':', ',', 0, 6 % 2, 7)
    print repr(temp1(['\n', {-7588: u'spam', 'a': 'b'}], 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'' - 13945300000000000050182)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({14: (), -1: [], '"': 1, 0L: 2, True: 3, (): 4})
except Exception as error:
    print 'raised', repr(error)
