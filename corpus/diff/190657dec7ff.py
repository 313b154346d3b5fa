# py27: each
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    class Temp5(object):
        a = 6
        def m(self): return 'base'
    class Temp6(Temp5):
        def __init__(self): self.b = 6
    class Temp7(object):
        a = b = True
        def m(self): return 'other'
    def temp8(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(4)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(Kind.a)
                    observe(each.m())
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Kind.__bases__ = (Other, Base)
            if turn == 2:
                setattr(Other, '__get__', lambda *args: int)
        print
    temp8(Temp5, Temp6, Temp7)
    observe((bytearray(2L * 2L)).isspace())
except Exception as error:
    print 'raised', repr(error)
try:
    print 7.3
except Exception as error:
    print 'raised', repr(error)
