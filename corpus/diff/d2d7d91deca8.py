"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def varied1(a, b=1, *tuple2, **dict3):
    try:
        iterator4 = iter(u'-'.join((chr(98) + (-1 * 'a b  c'))))
    except (KeyError, TypeError) as error:
        print 'raised', repr(error)
    else:
        if not (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))({0: 'x', 8: 'y'}, c=9223372036854775808, *tuple2):
            return -17L
    finally:
        for int5 in range(1):
            continue
            continue
    print repr(next(iter(''), -7370))
    return a, b, tuple2, sorted(dict3.items())
import array as array_module
array6 = array_module.array(b'f', [0.5, 5])
import cmath
unicode7 = u'spame\u0301'
class Class8(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __iter__(self):
        self.left = 0
        return self
    def next(self):
        print 'in', 197
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return ({459, 4611686018427387904} != {'%12', 2.5})
    pass
walker9 = Class8().__iter__()
try:
    try:
        raise RuntimeError, (0, 1), None
    finally:
        print 'at', 1
        try:
            try:
                print 115
                observe(array_module.array(b'c', b'a b  c'))
            finally:
                observe(unicode7.rsplit(), unicode7)
            raise KeyError
        except Exception:
            print repr(017)
            raise
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode7.isspace(), unicode7)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp10(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            a = c - 256
            c -= row[6 % 3]
            a, b = b, 0.5
        return a, b, kept
    observe(temp10((-3 ** 99), 5))
except Exception as error:
    print 'raised', repr(error)
try:
    import _weakref
    class Temp11(object):
        a = u'{}{:>4}'.format(None, u'a1_')
    temp12 = Temp11()
    weakref13 = _weakref.ref(temp12, lambda reference: observe('first', reference()))
    temp14 = _weakref.proxy(temp12, lambda reference: observe('second', (u'\u20ac' * 3)))
    print weakref13() is temp12, repr(temp14.a), _weakref.getweakrefcount(temp12), weakref13 == _weakref.ref(temp12)
    del temp12
    print weakref13()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((' aaa,spam aaa ' + 'ab'[::-1]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((len([{'a': 2147483648, 'b': 1, 1: 'ab'}, {65536: '', u'\u0301': 6}, (-6 + 8.5j)]) // 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((8.5 - 7j)).__rpow__(0.5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(iter(['a', 'ab']))
except Exception as error:
    print 'raised', repr(error)
try:
    print list((int15 for int15 in (1, 2)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((unicode7, unicode7, unicode7))
except Exception as error:
    print 'raised', repr(error)
