"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 0
    def __cmp__(self, other): return -1
    def __and__(self, other):
        pass
        return 'X\0'.decode('raw_unicode_escape', 'replace')
    __rand__ = __and__
    def __pow__(self, other):
        {}[8]
        return (-(127 * 4611686018427387904))
    __rpow__ = __pow__
    __trunc__ = lambda self: self
numeric2 = Class1()
import datetime as datetime_module
bytearray3 = bytearray(b'\xe9b')
import _io
try:
    observe(bytearray3.title(), bytearray3)
except Exception as error:
    print 'raised', repr(error)
try:
    for int4 in range(3):
        continue
        str5 = '{} {!r}'.format(numeric2, u'Eggs')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((sum((4, 0b101, 9)) // 3L),))
except Exception as error:
    print 'raised', repr(error)
dict6 = {}
try:
    observe(datetime_module.tzinfo(-2))
except Exception as error:
    print 'raised', repr(error)
str7 = '\x0b\x1c'
try:
    observe((UnicodeError('')).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    if False:
        for int8, any9 in enumerate(('%c' % 127)):
            if int8 > 4: break
            print repr(any9)
            print '{:-0,.5}{{}}'.format((float('inf') - -0.0))
            if (any9, ()):
                break
    elif isinstance((-1 * (-2 - -5)), type(len(frozenset('ab')))) and (hash(str7) - 94851666):
        try:
            dict6 = dict6
            for int10 in range(1):
                continue
        except (IndexError, IndexError) as error:
            print 'raised', repr(error)
        else:
            list11 = dict6.items()
        finally:
            raise SyntaxError(pow(14330600000000000077426, 2L))
except Exception as error:
    print 'raised', repr(error)
str12 = r'\nab'
try:
    temp13 = 8j
    del temp13
    print 'temp13' in dir()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(sum([[['a', 2147483648, 0], int(False)], range(9)], []))
    observe(('a b  c').decode('ascii', 'replace'))
    observe((object()).__sizeof__() and 0)
    observe(str12.center(9), str12)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp14:
        a = 0
        def method(self): return 1
    class Temp15(Temp14): pass
    temp16 = Temp15()
    for int17 in range(5):
        print repr((temp16.a, temp16.method())),
        if int17 == 3:
            (Temp14, Temp15, temp16)[1].a = property(lambda self: 7).fget(0)
    print
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str12, dict6, bytearray3))
except Exception as error:
    print 'raised', repr(error)
