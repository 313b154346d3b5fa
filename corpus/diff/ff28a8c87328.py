# py27: collect
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    if ({1, 2, 3} != {1, 2, 3}) and u'12\uac01':
        print repr([[1], (16, 8), 1])
        observe(property(lambda self: 1, lambda self, value: 2, lambda self: 3, 'ab'))
    else:
        [][2]
except Exception as error:
    print 'raised', repr(error)
try:
    print format(2j, '.4G')
    print repr(next(enumerate('a\t', ('a b  c'[:]).rfind('*')), 0b101))
    class Temp1:
        a = 2
        def m(self): return 'base'
    class Temp2(Temp1):
        def __init__(self): self.b = 7
    class Temp3(Exception):
        a = b = 255
        def m(self): return 'other'
    def temp4(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(0)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.m())
                    observe(each.a, each.b)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                thing.__dict__ = {'a': 0xffffffffL}
            if turn == 2:
                thing.m = (lambda *args: len(args))
        print
    temp4(Temp1, Temp2, Temp3)
except Exception as error:
    print 'raised', repr(error)
