"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set([(2 ** 1024), 1L, 'a', 'a', 8, 'aba'])
try:
    print repr([-9.15, (repr({0: 'x', 8: 'y'}) + ('*').upper()), {}])
except Exception as error:
    print 'raised', repr(error)
int2 = 2147483647
tuple3 = ('\xc3\xa9\t', 1, 'ab')
import unicodedata
import binascii
try:
    observe(int2.__getnewargs__(), int2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(delattr(type('Class', (), {'a': 1}), 'c'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicodedata.lookup('*'.join('{} {!r}'.format({0: 'x', 8: 'y'}, -5))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicodedata.bidirectional(u'\U0001d7d8'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int2.__int__(), int2)
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp4(object):
        encoding, strict, object_hook, object_pairs_hook = None, 7, None, repr
        parse_float, parse_int, parse_constant = (None) or float, (len) or int, repr
    Temp4 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp4: kind.__dict__[name]})())
    print repr(Temp4(b'false'.decode('latin-1'), 0))
    print repr(Temp4(b'[[[""],\n[null,\n8\x20]\x20]]', 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((~65536) >> 65))
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
try:
    print ('%+1s' % (None,))
except Exception as error:
    print 'raised', repr(error)
