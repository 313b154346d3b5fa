"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _ast
class Class1:
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __index__(self):
        raise SyntaxError, ('ab', 2.5), None
        return 5
    __int__ = __float__ = __index__
indexer2 = Class1()
import _codecs
class Class3:
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __enter__(self):
        print 'in', 157
        return (len([(any5, int6) for any5 in ['a b  c', '*'] for int6 in range(3)]) / 1)
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        return {-2, ((1, 'a'), -9223372036854775809)}
        return (+2147483647)
manager4 = Class3()
float7 = 2.5
try:
    list8 = [int9 * 32767 for int9 in (2147483647, -7730, 18446744073709551616) if int9 <= (((3 * 3) >> 9) << 8)]
except Exception as error:
    print 'raised', repr(error)
bytearray10 = bytearray(b'ab%')
try:
    observe(_ast.UnaryOp())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray10.index('a', 0), bytearray10)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_codecs.utf_7_encode((0 * '12b'), 'strict'))
except Exception as error:
    print 'raised', repr(error)
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int('9') << 9))
except Exception as error:
    print 'raised', repr(error)
try:
    print 3.8
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary11():
        bytearray10[1:indexer2] = ''
        print repr(bytearray10)
        observe((bytearray(b'"b')).title())
        observe(float7.hex(), float7)
        return (((32767 * 9223372036854775807)).bit_length() << 32)
    print repr(nullary11())
except Exception as error:
    print 'raised', repr(error)
try:
    print list(((int12, 1073741824) for int12 in (len({0: 'x', 8: 'y'}.values()), -4, (-(7 + -5))) if not 2))
    print ('%s and %+-6.6o%%' % (0, 1.0))
    observe(('\0'.join((str(int13) for int13 in [2147483647, 6]))).__rmul__(1))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp14(object):
        a = 4
        def m(self): return 'base'
    class Temp15(Temp14):
        def __init__(self): self.b = 3
    class Temp16(Exception):
        a = b = 4.9
        def m(self): return 'other'
    def temp17(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(5)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.m)
                    observe(each.a, each.b)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                thing.__dict__ = {'b': property(lambda self: int, lambda self, value: observe('set', value))}
            if turn == 2:
                del Base.a
        print
    temp17(Temp14, Temp15, Temp16)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray10, 1, bytearray10))
except Exception as error:
    print 'raised', repr(error)
