def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    list28 = []
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=((frozenset('ab') == {0: 'x', 8: 'y'}) - ({1, 2, 3} > {1, 2, 3}) > 0): getattr(type(value), name).__get__(value)})().__xor__(u''.startswith((u'', ''), -1)))
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp29(object):
        encoding, strict, object_hook, object_pairs_hook = 'latin-1', 1, None, len
        parse_float, parse_int, parse_constant = [float, repr][5 % 2], [int, repr][4 % 2], repr
    Temp29 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp29: kind.__dict__[name]})())
    temp30 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str31 = b''.join(temp30([1, {8: {float('nan'): 'a b  c', 0: 0.5}}], 0))
    print str31
    print repr(Temp29(str31, 0)), repr(Temp29(unicode(str31), 0))
    print repr(Temp29([str, unicode][0 % 2](str31[:-1]), 1))
    observe(str31.rstrip(), str31)
    observe(str31.isalnum(), str31)
except Exception as error:
    print 'raised', repr(error)
