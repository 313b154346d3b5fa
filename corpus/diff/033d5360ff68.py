def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import datetime as datetime_module
class Class2(datetime_module.tzinfo):
    def __repr__(self): return '<zone>'
    def utcoffset(self, moment): return datetime_module.timedelta(0, 600 * 2)
    def dst(self, moment): return datetime_module.timedelta(0)
    def tzname(self, moment): return None
tzinfo3 = Class2()
datetime4, time5 = datetime_module.datetime(9999, 12, 31, 0, 0, tzinfo=tzinfo3), datetime_module.time(23, 59, 59, 999999, tzinfo=tzinfo3)
try:
    observe(datetime4.time(), datetime4)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        1 / 0
    except LookupError, error:
        print type(error).__name__[:3], len(error.args)
        print repr(1)
        observe(datetime4.replace(2, 12, 2, 3, 2, 0, 5, None), datetime4)
    except:
        print 105
        def yielder6():
            print 107
            observe(datetime_module.timedelta((1.1e1 + 8), -2, (10 ** 30), milliseconds=(((-2147483648 >> 0) / 3) << 60), minutes=017, hours=19, weeks=(7 - (431 - (9223372036854775807 >> -1)))))
            yield {'a b  c': 0, 0: [], 4611686018427387904: 1, -2: 2, 1: 3, '''a''': 4}
            print 'at', 0
        print repr(list(yielder6()))
except Exception as error:
    print 'raised', repr(error)
str7 = "Eggs" 'X'
try:
    observe(datetime_module.datetime(9999, 12, 31, 23, 59, 59, 999999))
    print repr('a b  c')
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=float('inf'): getattr(type(value), name).__get__(value)})().__divmod__(-3))
except Exception as error:
    print 'raised', repr(error)
try:
    exec 'def f(a):\n exec %r\n return sorted(locals())\nprint f(a)' % 'b = [a] * 2; del a' in {'a': ((65536 if True else -6) >> 8)}
except Exception as error:
    print 'raised', repr(error)
