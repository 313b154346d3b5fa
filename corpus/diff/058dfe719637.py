def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    class Temp1:
        a = 1
        def m(self): return 'base'
    class Temp2(Temp1):
        def __init__(self): self.b = 5
    class Temp3(object):
        a = b = 0
        def m(self): return 'other'
    def temp4(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(3)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    each.a = turn
                    observe(each.m())
                except AttributeError:
                    print 'missing',
            if turn == 1:
                thing.__dict__ = {'m': classmethod(lambda kind: 'class')}
            if turn == 2:
                thing.__dict__.update(dict.fromkeys('qrstuvwxyz'))
        print
    temp4(Temp1, Temp2, Temp3)
except Exception as error:
    print 'raised', repr(error)
try:
    for int5 in range(4):
        print 175
        observe(((complex(sum([int5, 2147483648]), (1.0 % 1)) - (2 ** 192 - 2 ** 64))).__mod__((1, 2)))
    try:
        print repr(len(dict([(1, 2)])))
        raise (sum((-2147483648, 0b101, 92443938)) >> 2)
    finally:
        print repr('\\')
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=object(): getattr(type(value), name).__get__(value)})().__init__(((1, 2) * 3)))
    class Temp6(object):
        def __enter__(self): return 9.2
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return ([int7 & ((1073741823 // 3L) & (127 - 257)) for int7 in (-7143, 0b101, (2 ** 1024)) if int7 != ord('\0')] > (pow((2 ** 127), 30, 3) ^ 11))
    with Temp6():
        observe(frozenset('abc'))
except Exception as error:
    print 'raised', repr(error)
