def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    class Temp12:
        a = 6
        def m(self): return 'base'
    class Temp13(Temp12):
        def __init__(self): self.b = 4
    class Temp14(Exception):
        a = b = 'a'
        def m(self): return 'other'
    def temp15(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(3)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.m)
                    each.b += 1
                except AttributeError:
                    print 'missing',
            if turn == 1:
                thing.__dict__.update(dict.fromkeys(range(25)))
            if turn == 2:
                thing.__class__ = Other
        print
    temp15(Temp12, Temp13, Temp14)
except Exception as error:
    print 'raised', repr(error)
try:
    int16 = len([frozenset('ab'), ''])
    observe((long(int16)).__cmp__(-16L))
    observe((__import__('thread')._local()).__new__(int))
except Exception as error:
    print 'raised', repr(error)
