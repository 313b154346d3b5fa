# The edges of the ops that take their operands from variables, and release old values with no call.
import gc, sys

NAN = float('nan')
VALUES = [0, 1, -1, 1000, 2 ** 53, 2 ** 53 + 1, sys.maxint, 0.0, -0.0, 1.0, 2.0 ** 53, NAN, True, 1L,
          '', 'a', 'ab', 'ac', 'b', '\0', '\0\0', '\xff', None, ()]


def comparisons(a, b):
    bits = [1 if a < b else 0, 1 if a <= b else 0, 1 if a == b else 0, 1 if a != b else 0, 1 if a > b else 0,
            0 if not a >= b else 1, a < b, a == b, a != b, a >= b, a <= b <= a, a != b != a]
    return '%03x' % int(''.join(str(int(bit)) for bit in bits), 2)


for a in VALUES:
    print ' '.join(comparisons(a, b) for b in VALUES)


def temporaries(i, x):
    kept = i * 1000, x * 1.5
    return kept, kept[0] + i * 2000, kept[1] - x * 2, i * 1000 * x, x * (i * 1000), i * 1000 - i * 999, 1 / (x + x), kept


print temporaries(3, 2.0), temporaries(sys.maxint // 1000, 1e308)


class Noisy(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print 'del', self.name,


class Slotted(Noisy):
    __slots__ = ['value']


def stores():
    for make in Noisy, Slotted:
        for _ in range(2):
            owner = make('owner')
            owner.value = Noisy('old')
            owner.value = owner
            owner.value = 1000.5
            owner.value += 1
            owner.value = Noisy('last')
            [owner, globals().get('nothing')][0].value = owner = None
            print
    for container, key in ([0], 0), ([0], -1), ({}, 'k'), ({}, 1000):
        container[key] = Noisy('item')
        container[key] = container
        container[key] = 2000
        container[key] += 1
        print container
    a, b = Noisy('a'), Noisy('b')
    pair = Noisy('c'), Noisy('d')
    a, b = pair
    pair, pair = pair
    print 'kept',
    a, a, b = [1.5, 2.5, 3.5]
    print a, b


stores()
print


def unbound(which):
    if which is None:
        value = 0
    try:
        if which == 0:
            return value
        elif which == 1 and value:
            pass
        elif which == 2:
            Noisy.name = value
        elif which == 3:
            [0][value] = 1
        elif which == 4:
            print 1, value, 1 is value
        elif which == 5 and 1 is value:
            pass
    except UnboundLocalError:
        return sys.exc_info()[2].tb_lineno - unbound.func_code.co_firstlineno


print map(unbound, range(6))


def lookups(table):
    return [table[key] for key in -1, -2, 1, 1.0, True, 9, int('1000')]


print lookups({-1: 'a', -2: 'b', 1: 'c', 9: 'd', 1000: 'e'}), lookups({-2: 'a', -1: 'b', True: 'c', 9L: 'd', 1e3: 'e'})


class Growing(object):
    def __init__(self, count, value):
        self.a = self.b = self.c = self.d = value
        if count > 4:
            self.e = value
        if count > 5:
            del self.b
            self.f = self.g = self.h = value


for count in 4, 5, 6, 6:
    for value in 1, (1,), []:
        made = Growing(count, value)
        print ''.join(vars(made)), gc.is_tracked(vars(made)) == gc.is_tracked(value),
print


class Truth(object):
    pass


def truths(value):
    return 1 if value else 0, not value, (value or 'no') == 'no', (value and 'yes') == 'yes'


print map(truths, [Truth(), {}, {1: 2}, [], '', 'a', (0,), 0.0, 1000, u'', set()])
Truth.__len__ = lambda self: 0
print truths(Truth())
Truth.__nonzero__ = lambda self: True
print truths(Truth())


def equal(a, b):
    return a == b, 1 if a != b else 0


class Same(object):
    pass


print equal(Same(), Same()), equal(None, Same()), equal(*[Same()] * 2)
Same.__coerce__ = lambda self, other: (1, 1)
print equal(Same(), Same())
Same.__cmp__ = lambda self, other: 0
print equal(Same(), None)


class Base(object):
    value = 1
    made = classmethod(lambda cls: cls.__name__)
    plain = staticmethod(lambda: 'static')


class Meta(type):
    pass


class Derived(Base):
    __metaclass__ = Meta


def from_class(cls):
    return cls.value, cls.made(), cls.plain()


print from_class(Base), from_class(Derived)
Base.value, Derived.made = 2, staticmethod(lambda: 'other')
print from_class(Base), from_class(Derived)
Meta.value = property(lambda cls: 'meta')
print from_class(Base), from_class(Derived)


class Sized(list):
    def __len__(self):
        return 7

    def append(self, item):
        print 'own append',


class Liar(object):
    __class__ = int


def natives(items):
    items.append(1)
    return len(items), isinstance(items, list), isinstance(Liar(), int), isinstance(Same(), int), items.append(2)


print natives([]), natives(range(1000)), natives(Sized())
len = lambda items: 'shadowed'
print natives([])
