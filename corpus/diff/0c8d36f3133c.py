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
    import _json
    class Temp2(object):
        encoding, strict, object_hook, object_pairs_hook = 'latin-1', 2, len, repr
        parse_float, parse_int, parse_constant = (repr) or float, (None) or int, repr
    Temp2 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp2: kind.__dict__[name]})())
    print repr(Temp2(b'"\\ud83d\\u12"'.decode('latin-1'), 0))
    print repr(Temp2(b'"\\ud83d"'.decode('latin-1'), 0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({1: 2}.viewitems()).__le__(zip((frozenset('abc') ^ set(xrange(3))), {'a': 2147483647, 'b': 0, 1: 'ab'}.keys())))
    int3 = 9223372036854775807
    iterator4 = iter('12')
    try:
        [][2]
        1 / 0
    except Exception:
        if (-15L == ['a1_']):
            print 159
        else:
            observe(int3.__new__(list), int3)
            raise
except Exception as error:
    print 'raised', repr(error)
