def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    deque18 = _collections.deque('a')
except Exception as error:
    print 'raised', repr(error)
try:
    for int20 in deque18:
        try:
            deque18.reverse()
        except (RuntimeError, OverflowError):
            print 142
except Exception as error:
    print 'raised', repr(error)
try:
    observe(oct(257))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp21(object):
        a = 5
        def m(self): return 'base'
    class Temp22(Temp21):
        def __init__(self): self.b = 7
    def nullary25():
        str26 = 'aaa'
        observe((-0.0).fromhex('-0x.9p-1075'))
        observe(str26.isalnum(), str26)
        return (17, 4294967295, 65535)
    print repr(nullary25())
    class Temp23(dict):
        a = b = 0.0
        def m(self): return 'other'
    def temp24(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(1)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.a, each.b)
                    observe(Kind.a)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                thing.b = ' Eggs,spam Eggs '
            if turn == 2:
                thing.__dict__[u'm'] = classmethod(lambda kind: 'class')
        print
    temp24(Temp21, Temp22, Temp23)
    print repr(('a b  c').rindex('ab', 1, 0L))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(type('Class', (), {'a': 1})): getattr(type(value), name).__get__(value)})().__ge__(vars(type('Class', (), {'a': -5}))))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 164
    finally:
        print 134
except Exception as error:
    print 'raised', repr(error)
try:
    print (2.5 - 0j), [(('%c' % 65)).index(' '), 5]
except Exception as error:
    print 'raised', repr(error)
