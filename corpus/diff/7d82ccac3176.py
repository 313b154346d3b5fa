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
    class Temp18(object):
        a = 2
        def m(self): return 'base'
    class Temp19(Temp18):
        def __init__(self): self.b = 6
    class Temp20(Exception):
        a = b = True
        def m(self): return 'other'
    def temp21(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(True)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    each.a = turn
                    observe([each][0].a, [each][0].m())
                except AttributeError:
                    print 'missing',
            if turn == 1:
                del Base.m
            if turn == 2:
                del Base.m
        print
    temp21(Temp18, Temp19, Temp20)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-7869)
except Exception as error:
    print 'raised', repr(error)
