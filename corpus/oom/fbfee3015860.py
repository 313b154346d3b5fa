# py27: tiny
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
    class Temp3(object):
        encoding, strict, object_hook, object_pairs_hook = u'utf-8', 5, None, None
        parse_float, parse_int, parse_constant = (repr) or float, (None) or int, repr
    Temp3 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp3: kind.__dict__[name]})())
    print repr(Temp3(b'""'.decode('latin-1'), 0))
    print repr(Temp3(b'[]'.decode('latin-1'), 0))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp4(object):
        a = 9
        def m(self): return 'base'
    class Temp5(Temp4):
        def __init__(self): self.b = 0
    class Temp6(dict):
        a = b = -2
        def m(self): return 'other'
    def temp7(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(1)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(Kind.a)
                    each.b = [turn]
                except AttributeError:
                    print 'missing',
            if turn == 1:
                del Base.m
            if turn == 2:
                thing.__dict__[u'b'] = ()
        print
    temp7(Temp4, Temp5, Temp6)
except Exception as error:
    print 'raised', repr(error)
