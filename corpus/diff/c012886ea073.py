def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import _json
    class Temp6(object):
        encoding, strict, object_hook, object_pairs_hook = 'latin-1', 6, (lambda any9: (any9, {'a': 1.0, 'b': 0xffffffffL, 1: 'ab'})), None
        parse_float, parse_int, parse_constant = [float, repr][9 % 2], [int, repr][5 % 2], repr
    Temp6 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp6: kind.__dict__[name]})())
    temp7 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str8 = b''.join(temp7([True, [{float('nan'): None}, None]], 0))
    print str8
    print repr(Temp6(str8, 0)), repr(Temp6(unicode(str8), 0))
    print repr(Temp6([str, unicode][3 % 2](str8[:-4]), 4))
    temp10 = 5.3
    temp10 *= True
    print repr(temp10)
    print (4.5e3 + 1.0)
    observe((__import__('thread').allocate_lock()).acquire())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': 1}))).iteritems())
except Exception as error:
    print 'raised', repr(error)
