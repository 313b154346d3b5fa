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
        encoding, strict, object_hook, object_pairs_hook = 'latin-1', 4, (lambda value: value), None
        parse_float, parse_int, parse_constant = ((lambda value: value)) or float, (repr) or int, repr
    Temp7 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp7: kind.__dict__[name]})())
    print repr(Temp7(b'[{\t\r"7" :[""], "a\\\\":"\\/a"}]'.decode('latin-1'), 0))
    print repr(Temp7(b'{\t\r"5" :[{"":nul},false\x20], "":[""}', 0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((['ab', 'Z'].__len__).__repr__()[:5])
    for int8, any9 in enumerate((0.5, (5, 257))):
        if int8 > 4: break
        print repr(any9)
        print 150
        print repr([-0, 6, 2, 9007199254740993])
except Exception as error:
    print 'raised', repr(error)
