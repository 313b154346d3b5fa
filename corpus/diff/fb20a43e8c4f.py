# A seek inside the buffer makes no call of the raw stream.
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
    class Temp4(object):
        encoding, strict, object_hook, object_pairs_hook = u'utf-8', 4, None, None
        parse_float, parse_int, parse_constant = [float, repr][2 % 2], [int, repr][4 % 2], repr
    Temp4 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp4: kind.__dict__[name]})())
    temp5 = _json.make_encoder({}, len, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str6 = b''.join(temp5([{'a': 4.54e-16}, {None: None, 'ab\x0b\x1c': None}], 0))
    print str6
    print repr(Temp4(str6, 0)), repr(Temp4(unicode(str6), 0))
    print repr(Temp4([str, unicode][3 % 2](str6[:-7]), 5))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp7:
        a = 0
        def method(self): return 1
    class Temp8(Temp7): pass
    temp9 = Temp8()
    for int10 in range(5):
        print repr((temp9.a, temp9.method())),
        if int10 == 2:
            (Temp7, Temp8, temp9)[0].a = property(lambda self: 7).fget(0)
    print
except Exception as error:
    print 'raised', repr(error)
