"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = []
def yielder2():
    print repr(-3.55)
    yield 1073741823
    print 173
    any3, any4 = temp5 = ([[4], (float('nan'), (10 ** 30)), 9.223372036854775807e18], {'a': 0x7f, 'b': 1, 1: 1})
    print repr((any3, any4))
def varied6(a, b=8, *tuple7, **dict8):
    observe((bytearray(b'ab')).strip())
    return a, b, tuple7, sorted(dict8.items())
import _collections
deque9 = _collections.deque([2, 1, 5, -5], 0)
unicode10 = u'Hello Worldaaa'
str11 = 'spam'
import _io
try:
    observe((bytearray(b'a1_')).rpartition('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    str12 = bin(cmp((-32767), 9223372036854775808))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((float('nan') + 1.0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(min('a b  c', bytearray(b'ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.deque(map((lambda value: ''), {}), 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(str11)
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder13():
        print 156
        yield ({0: 'x', 8: 'y'}.get(1L) and frozenset(frozenset()))
        yield (-(4611686018427387904 % 3L))
    print repr(varied6(deque9, *()))
    observe(_collections.deque({'a': 0, 'b': -9223372036854775809, 1: 'a'}.keys(), 3))
    observe(filter((lambda any14: (any14, 0x7f)), bytearray(b'ab')))
    for int15 in range(3):
        print [str11, (-6 * (~9007199254740993)), {0: 'x', 8: 'y'}],
        if '\n':
            if 9007199254740993 > int15:
                print 'at', 4
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({1, 2, 3}).__rsub__(frozenset('ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    import itertools
    temp16 = itertools.islice(itertools.count(9223372036854775806), 5)
    print list(itertools.islice(itertools.compress(bytearray(b'ab')[:], itertools.cycle((1, 0))), 12))
    print list(itertools.islice(itertools.ifilter((lambda value, turns=[]: turns.append(0) or len(turns) % 3), itertools.islice(itertools.count(9223372036854775806), 6)), 12))
    print list(itertools.islice(itertools.repeat(257, 2), 12))
    print list(itertools.islice(temp16, 20)), next(temp16, 0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=u'\U0001d7d8': getattr(type(value), name).__get__(value)})().__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    list1[:-1] = 'Hello World'
    print repr(deque9)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str11.translate(None, format('-\r\n', '.1s')), str11)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str11, list1, str11))
except Exception as error:
    print 'raised', repr(error)
