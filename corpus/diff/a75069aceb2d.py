# py27: collect
"""A generated program."""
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
    class Temp7(object):
        encoding, strict, object_hook, object_pairs_hook = u'utf-8', 0, None, None
        parse_float, parse_int, parse_constant = [float, repr][5 % 2], [int, repr][9 % 2], repr
    Temp7 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp7: kind.__dict__[name]})())
    temp8 = _json.make_encoder({}, len, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str9 = b''.join(temp8([None, None], 0))
    print str9
    print repr(Temp7(str9, 0)), repr(Temp7(unicode(str9), 0))
    print repr(Temp7([str, unicode][5 % 2](str9[:-4]), 2))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(MemoryError())
except Exception as error:
    print 'raised', repr(error)
