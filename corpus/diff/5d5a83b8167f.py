def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(('a b  c').ljust(3))
    import _weakref
    import gc
    class Temp4(object):
        pass
    temp5 = Temp4()
    weakref6 = _weakref.ref(temp5, lambda reference: observe('collected'))
    temp5.link = (temp5, temp5.__dict__, [temp5], lambda a=temp5: a, (a for a in [temp5]))[0]
    temp5.other = 257
    del temp5
    gc.collect()
    print weakref6()
    import _weakref
    import gc
    class Temp7:
        pass
    temp8 = Temp7()
    weakref9 = _weakref.ref(temp8, lambda reference: observe('collected'))
    temp8.link = (temp8, temp8.__dict__, [temp8], lambda a=temp8: a, (a for a in [temp8]))[4]
    temp8.other = {}.keys()[1]
    del temp8
    gc.collect()
    print weakref9()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('%,' * 2)
    import _json
    class Temp10(object):
        encoding, strict, object_hook, object_pairs_hook = None, 3, repr, len
        parse_float, parse_int, parse_constant = (None) or float, (bool) or int, repr
    Temp10 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp10: kind.__dict__[name]})())
    print repr(Temp10(b'[]', 0))
    print repr(Temp10(b'7'.decode('latin-1'), 0))
except Exception as error:
    print 'raised', repr(error)
