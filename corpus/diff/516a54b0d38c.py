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
    print '{a!s:<}'.format(a=None)
except Exception as error:
    print 'raised', repr(error)
import binascii
try:
    str10 = str(bytearray(b''))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((list.append).__call__(bytearray(b' a,12 ab ')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(binascii.a2b_uu('\n'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(())
    finally:
        print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))((9223372036854775808 + 32767), 1, -1, -0.0))
        class Temp11(object):
            a = 0
            def m(self): return 'base'
        class Temp12(Temp11):
            def __init__(self): self.b = 0
        class Temp13:
            a = b = 1
            def m(self): return 'other'
        def temp14(Base, Kind, Other):
            thing = Kind()
            others = [type(Kind)('Kind', (Kind,), {})() for _ in range(0)]
            for turn in range(4):
                for each in [thing] + others + [thing]:
                    try:
                        each.b += 1
                        observe(each.a, each.b)
                    except AttributeError:
                        print 'missing',
                if turn == 1:
                    Kind.b = (lambda *args: len(args))
                if turn == 2:
                    thing.__dict__ = {'m': (lambda *args: len(args))}
            print
        temp14(Temp11, Temp12, Temp13)
except Exception as error:
    print 'raised', repr(error)
