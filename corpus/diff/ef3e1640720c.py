# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    any1, any2 = temp3 = ['', 2]
    print repr((any1, any2))
    import _json
    class Temp4(object):
        encoding, strict, object_hook, object_pairs_hook = None, 2, (lambda any7: (any7, any2)), None
        parse_float, parse_int, parse_constant = [float, repr][3 % 2], [int, repr][0 % 2], repr
    Temp4 = _json.make_scanner(type('a b  c'[:], (object,), {'__getattr__': lambda self, name, kind=Temp4: kind.__dict__[name]})())
    temp5 = _json.make_encoder({}, lambda value: [type(value).__name__, value][:8], _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str6 = b''.join(temp5([(), []], 0))
    print str6
    print repr(Temp4(str6, 0)), repr(Temp4(unicode(str6), 0))
    print repr(Temp4([str, unicode][5 % 2](str6[:-9]), 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0:06,d}'.format(((((2 ** 192 - 2 ** 64) << 62) + cmp((1, 2), -9223372036854775809)) / 7))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((int8 for int8 in (1, 2))).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((((-2147483648) & 91364261)).__float__())
except Exception as error:
    print 'raised', repr(error)
