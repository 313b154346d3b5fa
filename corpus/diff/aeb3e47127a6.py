"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    for int2 in range(3):
        try:
            print repr((yield int2))
            for int3, any4 in zip(range(3), iter({1: 2})):
                yield any4
            else:
                print 138
                print repr(int2)
            return
        finally:
            for int5 in range(2):
                int5 %= 256
                print True
int6 = 65536
bytearray7 = bytearray(b'ab')
class Class8(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __len__(self):
        bytearray7[:-2] = '\x0b\x1c'
        return True
    def __getitem__(self, key):
        print 'item', repr(key)
        bytearray7[1:9223372036854775807:-1] = 'a b  c'
        return [][key] if isinstance(key, (int, long)) else int6
    keys = lambda self: ['a', 0]
container9 = Class8()
def yielder10():
    for int11 in range(3):
        try:
            print repr((yield int11))
            print format(([6, 8, 7, -7397] > ({0: 'x', 8: 'y'}.items() * 2)), '>13F')
        finally:
            observe(hash((u'a', -6)))
import _codecs
try:
    print repr(unichr(32 * 7))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((13788800000000000083719 * -5)).__add__(int6))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int6.bit_length(), int6)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(int6)
        observe(_codecs.escape_encode('X12', 'ignore'))
    finally:
        print repr(int6)
        class Temp12(object):
            def __enter__(self): return int(u'42')
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return ((container9 > int6) ^ (False != frozenset('ab')) > 0)
        with Temp12():
            print repr(bytearray7)
            int6 = int6
except Exception as error:
    print 'raised', repr(error)
try:
    observe(OSError((container9, container9)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_codecs.utf_7_decode(u'spam', 'replace', 3))
except Exception as error:
    print 'raised', repr(error)
try:
    any13 = ()
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1))
    observe(bytearray7.upper(), bytearray7)
except Exception as error:
    print 'raised', repr(error)
import cStringIO
StringI14, StringO15 = cStringIO.StringIO(b'ab'), cStringIO.StringIO()
try:
    print {0: 'x', 8: 'y'}.keys()
except Exception as error:
    print 'raised', repr(error)
float16 = 0.5
try:
    print repr(int6)
except Exception as error:
    print 'raised', repr(error)
try:
    for int17 in range(5):
        observe(StringI14.truncate(3), StringI14)
        if (1, 2):
            break
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray7.capitalize(), bytearray7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({-1: -7831, 4L: [], 256: 1, 1: 2, -5: 3, -1: 4})
except Exception as error:
    print 'raised', repr(error)
try:
    def unary18(any19):
        class Temp20(object):
            a = 7
            def m(self): return 'base'
        class Temp21(Temp20):
            def __init__(self): self.b = 7
        class Temp22(dict):
            a = b = 257
            def m(self): return 'other'
        def temp23(Base, Kind, Other):
            thing = Kind()
            others = [type(Kind)('Kind', (Kind,), {})() for _ in range(2)]
            for turn in range(4):
                for each in [thing] + others + [thing]:
                    try:
                        each.b = [turn]
                        each.b += 1
                    except AttributeError:
                        print 'missing',
                if turn == 1:
                    Base.a = Other()
                if turn == 2:
                    thing.m = 3L
            print
        temp23(Temp20, Temp21, Temp22)
        return any19
        return '{0}{}'.format(any19)
    print repr(unary18(frozenset()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int6, bytearray7, int6))
except Exception as error:
    print 'raised', repr(error)
