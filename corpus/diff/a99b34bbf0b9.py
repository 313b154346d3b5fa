def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    class Temp30(object):
        a = 4
        def m(self): return 'base'
    class Temp31(Temp30):
        def __init__(self): self.b = 7
    class Temp32(object):
        a = b = 'a'
        def m(self): return 'other'
    def temp33(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(3)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    each.a = turn
                    observe(each.m)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Base.a = (lambda *args: len(args))
            if turn == 2:
                del thing.b
        print
    temp33(Temp30, Temp31, Temp32)
except Exception as error:
    print 'raised', repr(error)
try:
    print 0xffffffffL
except Exception as error:
    print 'raised', repr(error)
