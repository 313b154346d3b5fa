# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str11 = '0'
try:
    observe((0.5).__rfloordiv__((-2 >> 30)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=buffer(bytearray(b'ab'), 8): getattr(type(value), name).__get__(value)})().__getslice__(1, 3))
    observe(str11.__format__(u'5'), str11)
    observe(KeyError())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Class', (basestring,), {'a': ()}))
    observe(property((lambda value: value)))
    print None,
    import _json
    class Temp12(object):
        encoding, strict, object_hook, object_pairs_hook = None, 3, None, len
        parse_float, parse_int, parse_constant = [float, repr][2 % 2], [int, repr][0 % 2], repr
    Temp12 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp12: kind.__dict__[name]})())
    temp13 = _json.make_encoder({}, len, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str14 = b''.join(temp13([{1.5: 2.5}, [(True,), {0: [{}, -5.27]}]], 0))
    print str14
    print repr(Temp12(str14, 0)), repr(Temp12(unicode(str14), 0))
    print repr(Temp12([str, unicode][4 % 2](str14[:-5]), 1))
except Exception as error:
    print 'raised', repr(error)
