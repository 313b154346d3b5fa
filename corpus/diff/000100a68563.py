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
deque1 = _collections.deque(['{}', 'a b  c'], 8)
str2 = 'ab'
class Class3(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 8
    def __cmp__(self, other): return -1
    def __pos__(self):
        print 'in', 183
        return deque1
    def __or__(self, other, *rest):
        pass
        return 2147483648
    def __ge__(self, other):
        deque1.append({})
        return ((18446744073709551616 * -2) + (str2 > str2))
    __hex__ = __oct__ = lambda self: 'a b  c'
    def __lt__(self, other):
        print 'in', 169
        return tuple(((int5, frozenset('ab')) for int5 in xrange(9223372036854775805, 9223372036854775807) if False))
    __complex__ = lambda self: (((10 ** 308) / 0) - 9)
numeric4 = Class3()
class ClassError6(ValueError):
    def __unicode__(self, *rest):
        print 100
        return '-'
tuple7 = (1, 2)
unicode8 = u'Eggs'
try:
    observe(_collections.deque(map(repr, [[5.7], (0, (2 ** 53 + 1L)), 96512870]), True))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reversed(xrange(3)))
    observe((slice(None)).__new__(list))
    for int9 in range(2):
        if False:
            if (str2 not in (frozenset('ab') & {1, 2, 3})):
                continue
    observe(_collections.defaultdict(int, dict({1.0: 1, 8: [], 16: 1, (1, 'a'): 2, 1L: 3, 0: 4}, a=(~4294967296))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(256, a=tuple({1, 2, 3})))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=tuple7: getattr(type(value), name).__get__(value)})().__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([any10 for any10 in unicode8[:]] | numeric4)
    for int11 in range(0):
        print -5.65, dict.fromkeys({6.9, 1.0}, 2147483648)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'\u20ac').title())
except Exception as error:
    print 'raised', repr(error)
try:
    def temp12(any13):
        list14 = [any13]
        def nullary15():
            print 140
            return any13, list14
        any13 = any13
        return nullary15
    nullary16 = temp12({1: 3, 1: 490})
    print repr(nullary16()), len(nullary16.func_closure), nullary16.func_code.co_freevars
except Exception as error:
    print 'raised', repr(error)
try:
    str2 = '%'
except Exception as error:
    print 'raised', repr(error)
try:
    for int17 in range(3):
        print repr(next(iter([0, 1, 2].pop, 0), [temp18() for temp18 in [lambda: int19 for int19 in ((2).bit_length(), int17, 10)]]))
    observe(({'a', ' '}).symmetric_difference_update(chr(-1)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((((4611686018427387904).conjugate() >> 65)).__hex__())
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%s' % (numeric4,))
except Exception as error:
    print 'raised', repr(error)
tuple20 = (0, 9223372036854775808, 128)
try:
    observe((0.5).fromhex(u'46'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({1, 2, 3}).difference_update([8, 1], ('<%#26r>' % (u'',))))
    observe(str2.__mul__(5), str2)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(min((str2, cmp(int(''), -7506)), '\x0b\x1c'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque1, deque1, str2))
except Exception as error:
    print 'raised', repr(error)
