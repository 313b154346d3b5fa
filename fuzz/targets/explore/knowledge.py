# What has been learnt of the interpreter: its operations, and how to make each of its types.
#
# All of it arrives as facts, which are plain data, so that they pass between processes and outlast a time slice.

CONSTRUCTOR, CALL, STATEMENT, HALF_MADE, WRAPPER, SYNTAX_TREE, MAKER, CYCLES = range(8)
# Of operations that have had equally many turns, those with a lower figure tend to come first.
LATENESS = {CONSTRUCTOR: -0.8, CALL: 0, STATEMENT: -0.3, HALF_MADE: -0.1, WRAPPER: -0.1, SYNTAX_TREE: 0, MAKER: -0.8,
            CYCLES: -0.1}
MOST_MAKERS, MAKERS_OF_A_SHAPE, MOST_STEPS, FOCUS_TURNS, SWEEP_LEAD = 24, 3, 24, 6, 1.1
IGNORED = special('class doc module weakref getattribute subclasshook new sizeof').split() + ['print', 'exec']
READ_ONLY = '__doc__', '__module__'  # the explorer needs them to know its own classes
HEAP_TYPE = 1 << 9
# No callback can change these, so they come later.
PLAIN_OWNERS = ['__builtin__.' + name for name in 'bool int long float complex str unicode'.split()]


class Operation(object):
    """`head` is a template, in which $r is an instance of the type called `owner`. Without $r, that is a module."""

    def __init__(self, kind, head, owner, keywords=()):
        self.kind, self.head, self.owner, self.keywords = kind, head, owner, keywords
        self.name = ' '.join(('%s %s' % (owner, head)).split())
        self.turns, self.is_new = 0, True
        self.order = LATENESS[kind] + random() + (owner in PLAIN_OWNERS) * 0.7
        self.is_in_focus = not FOCUS.isdisjoint(words_in(self.name.replace('_', ' ').lower()))

    def is_due_for_sweep(self):
        """On py27, a call is swept well before it has its trials."""
        return IS_PY27 and self.is_new and self.kind in (CONSTRUCTOR, CALL, STATEMENT, MAKER) and not self.is_in_focus

    def rank(self):
        return self.turns + self.order - SWEEP_LEAD * (self.is_due_for_sweep() or self.is_new and self.kind == HALF_MADE)


def type_name(kind):
    return '%s.%s' % (kind.__module__, kind.__name__)


def is_usable(name):
    return name not in IGNORED and name.replace('_', 'a').isalnum() and (AIMED or name not in UNSAFE)


def keywords_of(function):
    """The words that stand before an equals sign in its docstring."""
    text = getattr(function, '__doc__', None)
    parts = text.split('=')[:-1] if isinstance(text, str) else []
    return tuple(set([words_in(part)[-1] for part in parts if part[-1:].isalpha() and
                      words_in(part)[-1].isalpha()]))[:6]


def is_standard(kind):
    values = None, NotImplemented, sys, is_standard, len, iter([]), iter(()), iter({}), iter(''), (i for i in ())
    return kind in map(type, values) or getattr(__builtin__, kind.__name__, None) is kind


def native_bases(kind):
    """The user's modules are not blamed for what they inherit."""
    return [base for base in kind.__mro__ if base.__module__ != 'scenario' and not (AIMED and is_standard(base)) and
            (base is not object or kind is object)]


def is_plain_class(value):
    """An exception or a node of a syntax tree that has no code of its own."""
    return (isinstance(value, type) and not AIMED and
            (value.__flags__ & HEAP_TYPE or issubclass(value, BaseException) and value is not BaseException and
             set(vars(value)).issubset(IGNORED + ['__init__'])))


def operations_of_module(name):
    prefix = '' if name == '__builtin__' else name + '.'
    for member, value in sorted(vars(sys.modules[name]).items()):
        if is_usable(member) and callable(value) and not is_plain_class(value):
            yield CONSTRUCTOR if isinstance(value, type) else CALL, prefix + member, name, keywords_of(value)


def operations_of_type(kind):
    name = type_name(kind)
    yield HALF_MADE, '$r.__new__', name
    if hasattr(kind, '__iter__'):
        yield STATEMENT, 'zip(range(5), $r)', name
    for base in native_bases(kind):
        for member, value in vars(base).items():
            if base is not kind and base.__module__ in ('__builtin__', 'exceptions'):
                continue
            if hasattr(value, '__set__') and (is_usable(member) or member in READ_ONLY):
                yield STATEMENT, '$r.' + member, name
            if not is_usable(member):
                continue
            if hasattr(value, '__set__'):
                yield STATEMENT, '$r.%s = $v' % member, name
            elif callable(getattr(kind, member, None)):
                yield CALL, '$r.' + member, name, keywords_of(value)


class Knowledge(object):
    def __init__(self):
        self.modules, self.operations = [], {}
        self.makers, self.steps = {}, {}  # by the name of a type
        self.endless = set()  # the types whose instances yield for ever
        self.features = set()  # those that scenarios have had

    def load(self, name):
        try:
            scope[name.partition('.')[0]] = __import__(name)
        except Exception:
            return False
        self.modules.append(name)
        return True

    def learn(self, fact):
        getattr(self, 'learn_' + fact[0])(*fact[1:])

    def learn_operation(self, *fields):
        operation = Operation(*fields)
        self.operations.setdefault(operation.name, operation)

    def learn_turn(self, name, weight):
        if name in self.operations:
            self.operations[name].turns += weight
            self.operations[name].is_new = False

    def learn_maker(self, name, tree):
        makers = self.makers.setdefault(name, [])
        if [shape_of(other) for other in makers].count(shape_of(tree)) < MAKERS_OF_A_SHAPE:
            keep_some(makers, tree, MOST_MAKERS)

    def learn_step(self, name, tree):
        keep_some(self.steps.setdefault(name, []), tree, MOST_STEPS)

    def learn_endless(self, name):
        self.endless.add(name)

    def learn_features(self, features):
        self.features.update(features)

    def next_operations(self, count):
        """Those in focus get two thirds of the turns. The rest go on, since they lead to more types."""
        waiting = sorted(self.operations.values(), key=Operation.rank)
        chosen = [operation for operation in waiting if operation.is_in_focus and
                  operation.turns < FOCUS_TURNS][:count * 2 // 3]
        return chosen + [operation for operation in waiting[:count] if operation not in chosen][:count - len(chosen)]

    def receivers(self, operation):
        return self.makers.get(operation.owner, []) if '$r' in operation.head else []

    def made_value(self, owner):
        """An instance of a type that was found, most often from the same module."""
        module = owner.rpartition('.')[0] or owner
        names = [name for name in self.makers if name.startswith(module) or random() < 0.05]
        name = choice(names) if names else None
        return choice(self.makers[name]) if name and name not in self.endless else random_value('v')

    def with_step(self, receiver, owner):
        """The receiver after one of its methods has been called, or one of its attributes set."""
        step = owner in self.steps and choice(self.steps[owner])
        return ('@' + step[0], receiver) + step[2:] if step else receiver


def shape_of(tree):
    return [tree[0]] + [child[0][:4] for child in tree[1:2]]


def keep_some(items, item, most):
    if item not in items:
        if len(items) < most:
            items.append(item)
        else:
            items[1 + int(random() * (most - 1))] = item
