# The edges of the calls that the VM makes without going through C: exact arguments, classes, getters and subscripts.
import sys, types


class Noisy(object):
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print 'del', self.name,


def attempt(function, *args):
    for _ in range(2):
        try:
            print repr(function(*args)),
        except Exception as error:
            print type(error).__name__, error,
        sys.exc_clear()
    print


def two(a, b):
    local = Noisy('local')
    del a
    print 'body',


def defaults(a, b=2, c=3):
    return a, b, c


attempt(lambda: two(Noisy('a'), Noisy('b')))
attempt(lambda: (defaults(1), defaults(1, 5), defaults(1, 5, 6)))
attempt(lambda: defaults())
attempt(lambda: defaults(1, 2, 3, 4))
defaults.func_defaults = (7, 8, 9, 10)
attempt(lambda: (defaults(), defaults(1)))
attempt(lambda: (lambda value: sys.getrefcount(value))(object()) - sys.getrefcount(object()))
attempt(lambda: [f(1) for f in abs, defaults, lambda x: -x, str, (lambda y: lambda x: x + y)(4), [5, 6].__getitem__])


def replaces_itself():
    replaces_itself.func_code = (lambda: 'new').func_code
    return 'old'


def escapes(a):
    b = 1.5
    return sys._getframe()


attempt(lambda: replaces_itself())
attempt(lambda: sorted(escapes(1000).f_locals.items()))

# A function of another module has that module's builtins, whatever they are at the time.
other = {'__builtins__': __builtins__}
exec 'def size(x): return len(x)' in other
attempt(lambda: other['size']('abc'))
other['__builtins__'] = {'len': lambda x: 'own'}
attempt(lambda: other['size']('abc'))
del other['__builtins__']
attempt(lambda: other['size']('abc'))

for base in (object,), ():
    make = type if base else types.ClassType

    def with_init(init):
        return make('C', base, {'__init__': init, '__del__': lambda self: sys.stdout.write('[gone]')})

    def removes_itself(self):
        del self.__class__.__init__

    def is_generator(self):
        yield

    for init in (lambda self: None, lambda self: Noisy('result'), lambda self: 1 / 0, lambda: None, is_generator,
                 removes_itself, lambda self, a=1, *rest: None, staticmethod(lambda: None), None):
        cls = with_init(init)
        attempt(lambda: cls() and 'made')
    cls = with_init(lambda self, a, b: None)
    attempt(lambda: cls(Noisy('a'), Noisy('b')) and 'made')
    derived = make('D', (cls,), {})
    attempt(lambda: cls.__init__(derived(1, 2), 1, 2))
    attempt(lambda: derived.__init__(cls(1, 2), 1, 2))
    attempt(lambda: cls.__init__())


class Meta(type):
    pass


class Changing(object):
    __metaclass__ = Meta

    def __init__(self):
        print 'init',


def construct():
    return type(Changing()).__name__


attempt(construct)
Changing.__abstractmethods__ = frozenset(['f'])
attempt(construct)
Changing.__abstractmethods__ = frozenset()
Changing.__new__ = staticmethod(lambda cls: 5)
attempt(construct)
Meta.__call__ = lambda cls: 'called'
attempt(construct)


class Table(Noisy):
    def __getitem__(self, key):
        return 'item'

    @property
    def size(self):
        return len(self.name)

    @property
    def missing(self):
        return self.nothing


attempt(lambda: Table('table')[Noisy('key')])
attempt(lambda: Table('table').size)
attempt(lambda: Table('table').missing)
size = lambda: Table('t').size
attempt(size)
Table.size.__init__(lambda self: 'again')
attempt(size)
Table.size.__init__(str.upper)
attempt(size)
Table.size.__init__()
attempt(size)
Table.__getattr__ = lambda self, name: 'fallback ' + name
attempt(size)
attempt(lambda: (Table('t').missing, Table('t').name))
Table.__getitem__ = lambda self: None
attempt(lambda: Table('t')[0])


def work():
    items = []
    items.append(len('ab'))
    return isinstance(items, list), Plain().value, Plain()[0], [x for x in numbers()]


def numbers():
    yield 1
    yield 2


class Plain(object):
    def __init__(self):
        pass

    value = property(lambda self: 1)

    def __getitem__(self, key):
        return key


def record(frame, event, arg):
    events.append((event, arg.__name__ if event.startswith('c_') else frame.f_lineno - work.func_code.co_firstlineno))
    return record


work()
for install in sys.setprofile, sys.settrace:
    events = []
    install(record)
    work()
    install(None)
    print events
