# py27: each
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
    import _json
    class Temp13(object):
        encoding, strict, object_hook, object_pairs_hook = 'latin-1', 0, None, len
        parse_float, parse_int, parse_constant = (len) or float, (repr) or int, repr
    Temp13 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp13: kind.__dict__[name]})())
    print repr(Temp13(b'{"a\\\\":\n[""]}'.decode('latin-1'), 0))
    print repr(Temp13(b'9e9', 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(len(1.0))
except Exception as error:
    print 'raised', repr(error)
