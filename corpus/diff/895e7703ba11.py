"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
deque1 = _collections.deque([1, 'a\'', 4611686018427387904], 1)
class Class2(float):
    tag = 13
    __hash__ = lambda self: 8
    tag = 1
    __getitem__ = lambda self, key: [94341986][key]
float3 = Class2(7.6e6)
def unary4(any5):
    import _json
    temp6 = _json.make_encoder(None, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, ':', ',', 0, 9 % 2, 0)
    print repr(temp6([{0, '\nEggs'}, {-5: any5, 'a': 1}], 0))
    return unichr(255 * 7)
import _io
class Class7(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 0
    def __len__(self):
        pass
        return 2
    def __getitem__(self, key):
        print 'item', repr(key)
        deque1.append((1, 2))
        return [1, 0, '\t'][key] if isinstance(key, (int, long)) else ord('\0')
    __getslice__ = lambda self, low, high: (low, high)
    keys = lambda self: ['a', 0]
container8 = Class7()
def varied9(a, b=447, *tuple10, **dict11):
    print 185
    return a, b, tuple10, sorted(dict11.items())
set12 = set([16, 017, 'Z'])
try:
    observe(sum([float3, pow(long((~2147483647)), 0, 7)], (-257)))
except Exception as error:
    print 'raised', repr(error)
try:
    float3 -= float3
except Exception as error:
    print 'raised', repr(error)
bytearray13 = bytearray(b'\'Eggs')
try:
    observe(([6, 7, 7, 257].__len__).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray13.upper(), bytearray13)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray13.join((str(int14) for int14 in [7, -2])), bytearray13)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.deque(frozenset(dict.fromkeys({'a': u'\u0663', 'b': '', 1: 0}, u'\xe9spam')), 3))
    print list((int15 for int15 in (1, 2)))
    observe(bytearray13.lstrip('a'), bytearray13)
    observe(_collections.defaultdict(list, {"Hello World" 'spam': 10, float3: {0: 'x', 8: 'y'}}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.deque((-9223372036854775809, u'\u0663', 1), 2))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray13.__delitem__(-1), bytearray13)
    if False:
        print repr([9223372036854775808, (99199323 % 7)])
        raise KeyError
    elif (0 >> 32) != cmp('a b  c', 017):
        try:
            print repr((-(~(10 ** 30))) % '')
        except StandardError as error:
            print 'raised', repr(error)
        else:
            print repr(deque1)
        finally:
            observe(({hashable16 for hashable16 in bytearray(b'ab')}).intersection({9223372036854775808: 1, u'a': 1}, chr(127)))
            raise OverflowError([temp17() for temp17 in [lambda: int18 for int18 in [1, 2, 3]]])
    observe(bytearray13.isupper(), bytearray13)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp19(a):
        class Inner(object):
            b = a
            c = [a for _ in 'xy'], list(a for _ in 'x')
            if not ((-2147483648) | 440):
                raise OSError(u'Hello World', -5, u'ab')
            def get(self):
                return a, self.b
        return Inner().get(), sorted(Inner.__dict__)
    print repr(temp19('ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((UnboundLocalError('a')).__init__(['a b  c', 'a1_X']))
    print repr(''.partition('\0'))
except Exception as error:
    print 'raised', repr(error)
try:
    float3 = (8.6 + 257)
except Exception as error:
    print 'raised', repr(error)
import datetime as datetime_module
class Class20(datetime_module.tzinfo):
    def __repr__(self): return '<zone>'
    def utcoffset(self, moment): return datetime_module.timedelta(0, 1)
    def dst(self, moment): return datetime_module.timedelta(0, 600 * 4)
    def tzname(self, moment): return '0'
tzinfo21 = Class20()
datetime22, time23 = datetime_module.datetime(9999, 12, 31, 23, 59, 59, 999999, tzinfo=tzinfo21), datetime_module.time(23, 59, 59, 999999, tzinfo=tzinfo21)
try:
    for int24 in range(3):
        try:
            for int25, any26 in zip(range(3), iter(`(1e22 and u'')`)):
                observe((ValueError(1073741823)).__new__(int))
            else:
                iterator27 = (any28 for any28 in deque1)
            print
        finally:
            print repr(('').swapcase())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque1, set12, bytearray13))
except Exception as error:
    print 'raised', repr(error)
