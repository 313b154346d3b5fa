# Some native modules import others as they start, which a hook can see.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    if ((-6 ** 1) > '{} {!r}'.format(128, {1, 2, 3})):
        raise IndexError('{0:*=2n}'.format((2 ** 53 + 1L)))
        class Temp16(object):
            a = 4
            def m(self): return 'base'
        class Temp17(Temp16):
            def __init__(self): self.b = 4
        class Temp18(Exception):
            a = b = 32767
            def m(self): return 'other'
        def temp19(Base, Kind, Other):
            thing = Kind()
            others = [type(Kind)('Kind', (Kind,), {})() for _ in range(2L)]
            for turn in range(4):
                for each in [thing] + others + [thing]:
                    try:
                        observe(each.m())
                        observe(each.a, each.b)
                    except AttributeError:
                        print 'missing',
                if turn == 1:
                    Base.b = classmethod(lambda kind: 'a1_')
                if turn == 2:
                    Kind.__setattr__ = lambda self, name, value: observe(name, value)
            print
        temp19(Temp16, Temp17, Temp18)
    elif (0b101 != (0xffffffffL if 'a b  c' else 1)):
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=18302200000000000063101: getattr(type(value), name).__get__(value)})().__int__())
        {}[-7620]
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(True)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b' b,a \' ')).swapcase())
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    def temp20(frame, event, argument):
        if frame.f_code.co_name != 'observe':
            print event[:4], frame.f_lineno,
            return temp20
    sys.settrace(temp20)
    try:
        (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(**{u'a': 2j})
    finally:
        sys.settrace(None)
    print
except Exception as error:
    print 'raised', repr(error)
