# py27: pools-off
# A warning that is ignored still enters its registry.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    def yielder11():
        list12 = ['a b  c', ' spam,Hello World " ']
        import sys
        try:
            raise SyntaxError, 'a b  c'
        except Exception:
            print sys.exc_info()[2].tb_lineno, sys.exc_info()[2].tb_lasti, sys.exc_info()[0].__name__[:3]
            for int13 in range(2):
                del list12[0]
                print repr(int13)
            yield "Eggs" '12'
        print sys.exc_info()[0] is None
        sys.exc_clear()
        yield bytearray(b'X')
        print repr(True)
        print repr((pow((0xffffffffL ^ 4294967296), 64, -4294967296)).bit_length())
    print repr(list(yielder11()))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp14(object):
        a = 8
        def m(self): return 'base'
    class Temp15(Temp14):
        def __init__(self): self.b = 9
    class Temp16(dict):
        a = b = 14
        def m(self): return 'other'
    def temp17(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(3)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.m)
                    each.b = [turn]
                except AttributeError:
                    print 'missing',
            if turn == 1:
                del Base.a
            if turn == 2:
                thing.__dict__.update(dict.fromkeys('qrstuvwxyz'))
        print
    temp17(Temp14, Temp15, Temp16)
    observe(callable('\x20\x0b\x1c'))
    print format((7j ** 3), '.2F')
    print (-(((9.223372036854775807e18 + float('-inf')) - -1.19) + (2 ** 192 - 2 ** 64)))
except Exception as error:
    print 'raised', repr(error)
