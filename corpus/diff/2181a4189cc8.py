# py27: collect pools-off tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr({'a': (), 'b': True, 1: 0})
except Exception as error:
    print 'raised', repr(error)
try:
    for int7, any8 in enumerate({1.0: 1, True: [], 16: 1, 1.0: 2, -1: 3, -9223372036854775807: 4}.viewitems()):
        if int7 > 4: break
        print repr(any8)
        dict9 = {'a b  c': ((not 1e308j) and any8), u'': int7}
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp10(object):
        encoding, strict, object_hook, object_pairs_hook = u'utf-8', 1, repr, len
        parse_float, parse_int, parse_constant = [float, repr][4 % 2], [int, repr][6 % 2], repr
    Temp10 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp10: kind.__dict__[name]})())
    temp11 = _json.make_encoder({}, len, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str12 = b''.join(temp11([[{float('nan'): 2.5}, None], [None, 'a']], 0))
    print str12
    print repr(Temp10(str12, 0)), repr(Temp10(unicode(str12), 0))
    print repr(Temp10([str, unicode][1 % 2](str12[:-8]), 2))
except Exception as error:
    print 'raised', repr(error)
