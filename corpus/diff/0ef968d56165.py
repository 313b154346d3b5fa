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
    observe(input())
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp1(object):
        def write(self, text):
            print 'wrote', repr(text)
    temp2 = Temp1()
    print >>temp2, -9223372036854775807, 'a1_\\',
    print >>temp2, ' a1_,aaa " '.decode('utf-8', 'ignore')
    print getattr(temp2, 'softspace', None)
except Exception as error:
    print 'raised', repr(error)
try:
    if bool(coerce((2 ** 1024), 0.49999999999999994)):
        raise StopIteration, (u'Eggs\n', (-9223372036854775807 - 1)), None
    elif (u'\x20aaa' == ('a b  c' * 5)):
        class Temp3:
            a = 3
            def m(self): return 'base'
        class Temp4(Temp3):
            def __init__(self): self.b = 1
        class Temp5(object):
            a = b = 92630580
            def m(self): return 'other'
        def temp6(Base, Kind, Other):
            thing = Kind()
            others = [type(Kind)('Kind', (Kind,), {})() for _ in range(2L)]
            for turn in range(4):
                for each in [thing] + others + [thing]:
                    try:
                        observe(each.m)
                        each.b = [turn]
                    except AttributeError:
                        print 'missing',
                if turn == 1:
                    Base.b = staticmethod(int)
                if turn == 2:
                    Kind.__bases__ = (Other, Base)
            print
        temp6(Temp3, Temp4, Temp5)
except Exception as error:
    print 'raised', repr(error)
