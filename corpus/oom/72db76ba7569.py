# partial: merging arguments, and replacing its state.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list259 = ['ab', True, u'aaa\n']
try:
    list259 += []
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-7881)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((1073741824).__mod__(3))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(object())
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    temp260 = _json.make_encoder({}, len, _json.encode_basestring_ascii, None, ':', ',', 0, 0 % 2, 6)
    print repr(temp260([('\n'.join(['a', 'b']), (((-9223372036854775807 - 1) ^ 255) / (32767 or 1)))[0:1], {0: {0: 'x', 8: 'y'}, 'a': 'ab'}], 0))
    print repr(next(iter(u'\xe9spam'), u'\xdf\u2028'))
    observe(list259.insert(False, 10), list259)
    print repr(frozenset('ab'))
except Exception as error:
    print 'raised', repr(error)
