def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(isinstance(-7939, basestring))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(issubclass(type(-9223372036854775807), dict))
except Exception as error:
    print 'raised', repr(error)
try:
    any1 = ((-3 ** 99) or 'a b  c')
    import _json
    class Temp2(object):
        encoding, strict, object_hook, object_pairs_hook = None, 2, None, None
        parse_float, parse_int, parse_constant = (None) or float, (None) or int, repr
    Temp2 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp2: kind.__dict__[name]})())
    print repr(Temp2(b'-0.0E-6', 0))
    print repr(Temp2(b'[true,\nNaN\n]', 0))
except Exception as error:
    print 'raised', repr(error)
