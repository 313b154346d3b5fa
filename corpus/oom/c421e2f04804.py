# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    def nullary14():
        exec compile(u'b = "\xe9"', 'text', 'exec') in {'a': {0: 'x', 8: 'y'}}
        print repr(eval(' (a, -8)', {}, {'a': ((((2 ** 53 + 1L) | (10 ** 30)) - 93973310) >> 5)}))
        import _json
        class Temp15(object):
            encoding, strict, object_hook, object_pairs_hook = None, 7, None, len
            parse_float, parse_int, parse_constant = [float, repr][7 % 2], [int, repr][4 % 2], repr
        Temp15 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp15: kind.__dict__[name]})())
        temp16 = _json.make_encoder({}, len, _json.encode_basestring_ascii, None, b': ', b' , ', 0, False, True)
        str17 = b''.join(temp16([(None,), None], 0))
        print str17
        print repr(Temp15(str17, 0)), repr(Temp15(unicode(str17), 0))
        print repr(Temp15([str, unicode][4 % 2](str17[:-6]), 2L))
        return ((-4) % -4294967296)
        return 'a'
    print repr(nullary14())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(format(coerce((2.5e7 / -4294967296), -8.03)))
except Exception as error:
    print 'raised', repr(error)
