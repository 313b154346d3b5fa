from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
complex20 = 1e308j
try:
    observe(complex20.__rpow__(2.5), complex20)
except Exception as error:
    print 'raised', repr(error)
try:
    [any32, (any33, any34)] = 18, (bytearray(b'ab'), u'X')
    any32, any33, any34 = any34, any32, any33
    any32, any33 = any33, any32
    print repr((any32, any33, any34))
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp35(object):
        encoding, strict, object_hook, object_pairs_hook = u'utf-8', 8, None, len
        parse_float, parse_int, parse_constant = (repr) or float, (None) or int, repr
    Temp35 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp35: kind.__dict__[name]})())
    print repr(Temp35(b'[nul,\t\r["",\x20[]\n]\x20]', 0))
    print repr(Temp35(b'NaN', 0))
except Exception as error:
    print 'raised', repr(error)
