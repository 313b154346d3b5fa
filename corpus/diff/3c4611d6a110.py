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
int2 = 1073741824
import _sre
try:
    observe(memoryview(b'"\x0b\x1c')[2:].tolist())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int2.conjugate(), int2)
    observe(int2.__rsub__((-16L // -3)), int2)
    observe(int2.__rand__(18446744073709551616), int2)
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp3(object):
        encoding, strict, object_hook, object_pairs_hook = None, 3, None, None
        parse_float, parse_int, parse_constant = [float, repr][3 % 2], [int, repr][4 % 2], repr
    Temp3 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp3: kind.__dict__[name]})())
    temp4 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str5 = b''.join(temp4([2.2, 1e308], 0))
    print str5
    print repr(Temp3(str5, 0)), repr(Temp3(unicode(str5), 0))
    print repr(Temp3([str, unicode][8 % 2](str5[:-0]), 1))
except Exception as error:
    print 'raised', repr(error)
