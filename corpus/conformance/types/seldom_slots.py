# Slots and special methods that only an unusual caller reaches.
import _collections, _weakref, itertools, operator, sys

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error

class Classic:
    def __len__(self): return 3
    def __setitem__(self, key, value): print 'set', key, value
    def __ipow__(self, *others): return 'ipow', others
class Modern(object):
    def __len__(self): return 3
    def __getitem__(self, index): return [1, 2, 3][index]
    def __setitem__(self, key, value): print 'set', key, value
    def __delitem__(self, key): print 'delete', key
for kind in Classic, Modern:
    attempt(operator.setitem, kind(), -1, 'x')
    attempt(operator.ipow, kind(), 2)

class Sequence(object):
    __iter__ = property(lambda self: self.absent)
    def __getitem__(self, index): return [1, 2][index]
attempt(list, Sequence())

class Coerces:
    def __coerce__(self, other): return 2, other
attempt(pow, Coerces(), 5, 7)
attempt(pow, 3, Coerces(), 7)
attempt(pow, 3, 5, Coerces())

class Ordered(object):
    def __init__(self, value): self.value = value
    def __cmp__(self, other): return cmp(self.value, getattr(other, 'value', other))
one, two = Ordered(1), Ordered(2)
print cmp(_weakref.proxy(one), _weakref.proxy(two)), cmp(_weakref.proxy(two), _weakref.proxy(one))

class Plain(object): pass
class WithNativeDict(Exception): pass
class Mixed(Plain, WithNativeDict): pass
mixed = Mixed()
mixed.a = 1
print vars(Plain)['__dict__'].__get__(mixed)
vars(Plain)['__dict__'].__set__(mixed, {'b': 2})
print mixed.b

class Old: pass
class Meta(type):
    def mro(cls): return [cls, Old, object]
print [cls.__name__ for cls in Meta('Made', (object,), {}).__mro__]
attempt(type, 'Bad', (Old, 1), {})
attempt(setattr, int, '__abstractmethods__', ())
attempt(type(Old).__getattribute__, Old, 1)

table = _collections.defaultdict()
class Factory(object):
    def __call__(self): pass
    def __repr__(self): return 'Factory(%r)' % table
table.default_factory = Factory()
print repr(table)
table.default_factory = None

def generator(): yield
running = generator()
watcher = _weakref.ref(running, lambda reference: sys.stdout.write('gone\n'))
del running

print cmp([].append, [].append) != 0, (lambda x: (cmp(x.append, x.pop), cmp(x.pop, x.append)))([])
source, twin = itertools.tee('abc')
next(source)
print list(type(source)(source)), list(source), list(twin)
attempt(sorted, iterable=[2, 1])
attempt(sorted, [2, 1], reverse='1')
attempt(long, '000123', 8)
attempt(round, 0.04, 1)

for start in sys.maxint - 2, -1, True:
    counter = itertools.count(start)
    print counter.__reduce__()[1], [next(counter) for i in range(4)], counter, counter.__reduce__()[1]
for source in [], (1,), range(9), tuple(range(40)):
    for ring in _collections.deque(), _collections.deque('abc'), _collections.deque('abc', 5):
        ring.rotate(1)
        walker = iter(ring)
        ring.extend(source)
        print ring,
        attempt(next, walker, None)
