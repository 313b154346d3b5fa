# Finds the calls of one operation that are worth a scenario, by evolving trees that behave in new ways.

SUCCEEDED, RAISED, REFUSED = range(3)
FIRST_ATTEMPTS, ATTEMPTS_PER_GAIN, MOST_ATTEMPTS = 80, 25, 700
MOST_ARGUMENTS, MOST_NODES = 9, 24
BASIC_VALUES = [('1',), ("'a'",), ('Any()',), ('[$e, $=]', ('Any()',)), ('{$k: $e}', ('Any()',), ('Any()',)), ("u'a'",),
                ('None',),
                ('($e, $=)', ('Any()',)), ('1.5',), ('Raw()',), ("bytearray('abcd' * 9)",), ('File()',), ('Zone()',)]
SIMPLE_VALUES = [('1',), ("'a'",), ('None',), ('list',), ('[$e]', ('1',)), ('{}',)]
NOISE = set(list(CLASSES) + dir(__builtin__) +
            'NoneType instance T function generator deque listiterator array collections'.split())
gists = {}


def gist(message):
    """The message without the names of types, which would make every wrong argument look new."""
    if message not in gists:
        gists[message] = ' '.join([word for word in words_in(message[:60]) if word not in NOISE][:8])
    return gists[message]


def is_wrong_count(message):
    return 'arg' in message and ('takes' in message or 'xpected' in message or 'equired arg' in message)


def native_class(kind):
    return [base for base in kind.__mro__ if base.__module__ != 'scenario'][0]


def steady(kind):
    """Each run of a tree may make its classes anew, so those are known by their native base."""
    return kind if kind.__module__ != 'scenario' or kind.__name__ in CLASSES else (native_class(kind),)


class Attempt(object):
    """One run of a tree. `result` is the type of its value, or the gist of its error. `sites` are the methods that its
    action called back, and `receiver` is the type of its $r. Both are None if it failed before the action."""

    def __init__(self, tree):
        self.tree, self.sites, self.receiver = tree, None, None
        scope['begin_action'], scope['end_action'] = self.begin_action, self.end_action
        watchdog.begin(tree)
        try:
            self.end, self.result = SUCCEEDED, type(builder(tree, action_function)())
            for _ in ():  # raises an error that native code has set and not returned
                pass
        except BaseException as error:
            self.end = REFUSED if isinstance(error, (TypeError, AttributeError)) else RAISED
            self.result = gist(error.args[0]) if error.args and type(error.args[0]) is str else ''
        if '\n' in tree[0]:
            restore_interpreter()

    def begin_action(self, receiver):
        self.receiver = type(receiver)
        del trace[:]

    def end_action(self):
        self.sites = frozenset(trace)

    def behaviour(self):
        return self.sites, self.receiver and steady(self.receiver), self.end, self.result


def simplified(tree, is_good):
    """Drops steps, and puts plain values in place of others, for as long as the tree stays good."""
    for path, node, sort in nodes(tree)[1:]:
        if node[0] not in ('x', 'n') and (path, node, sort) in nodes(tree):
            candidates = list(node[1:2]) * (node[0][0] == '@')
            candidates += SIMPLE_VALUES * (sort in 'vekfocn' and node not in SIMPLE_VALUES)
            for candidate in candidates:
                if is_good(replace(tree, path, candidate)):
                    tree = replace(tree, path, candidate)
                    break
    return tree


def simplest(attempt):
    def is_alike(tree):
        other = Attempt(tree)
        return other.behaviour()[1:] == attempt.behaviour()[1:] and other.sites is not None
    return Attempt(simplified(attempt.tree, is_alike))


class CallSearch(object):
    def __init__(self, operation):
        self.head, self.owner, self.keywords = operation.head, operation.owner, operation.keywords
        self.is_call, self.receivers = operation.kind in (CALL, CONSTRUCTOR), knowledge.receivers(operation)
        self.kept = {}  # by behaviour
        self.parents = []
        self.counts = []  # of the arguments that it takes
        self.attempts_left = FIRST_ATTEMPTS

    def call_of(self, receiver, arguments, keyword=None):
        holes = ['$v'] * len(arguments)
        if keyword and holes:
            holes[-1] = keyword + '=$v'
        return ('%s(%s)' % (self.head, ', '.join(holes)),) + receiver + tuple(arguments)

    def receiver(self):
        return (choice(self.receivers),) if self.receivers else ()

    def attempt(self, tree):
        attempt = Attempt(tree)
        if attempt.sites is None or self.receivers and type_name(native_class(attempt.receiver)) != self.owner:
            return True
        if attempt.end == REFUSED and self.is_call and is_wrong_count(attempt.result):
            return False
        behaviour = attempt.behaviour() + (tree[0], '$q' in tree[0] and tree[1])
        if attempt.end != REFUSED and attempt.sites or attempt.end == SUCCEEDED and hasattr(attempt.result, 'next'):
            behaviour += tuple([child[0][:2] for child in tree[1:3]])
        if behaviour not in self.kept:
            self.kept[behaviour] = attempt
            self.parents += [attempt] * (1 + 2 * (attempt.end != REFUSED) + 2 * bool(attempt.sites))
            self.attempts_left += ATTEMPTS_PER_GAIN // (1 + len(self.kept) // 12)
        return True

    def argument(self, tree):
        roll = random()
        if roll < 0.25:
            return choice(BASIC_VALUES)
        if roll < 0.4 and len(tree) > 1:
            return choice(nodes(tree)[1:])[1] if roll < 0.33 else tree[1]
        return knowledge.made_value(self.owner) if roll < 0.5 else random_value('v')

    def fresh(self):
        if not self.is_call:
            return (self.head,) + self.receiver() + grow(self.head.replace('$r', 'r'))[1:]
        receiver = self.receiver()
        keyword = choice(self.keywords) if self.keywords and random() < 0.4 else None
        count = choice(self.counts) + bool(keyword and random() < 0.5)
        return self.call_of(receiver, [self.argument(self.call_of(receiver, [])) for _ in range(count)], keyword)

    def mutant(self, parent):
        tree = parent.tree
        found = nodes(tree)[1:]
        if not found or len(found) > MOST_NODES:
            return self.fresh()
        if self.receivers and random() < 0.2:
            return replace(tree, (1,), knowledge.with_step(tree[1], self.owner)
                           if random() < 0.5 else choice(self.receivers))
        shallow = [node for node in found if len(node[0]) == 1 and node[2] != 'r']
        path, _, sort = choice(shallow if shallow and random() < 0.6 else found)
        if sort == 'r':
            return self.fresh()
        return replace(tree, path, self.argument(tree) if sort == 'v' else random_value(sort, len(path)))

    def run(self):
        """Returns the attempts that behaved differently."""
        for count in range(MOST_ARGUMENTS + 1 if self.is_call else 0):
            receiver = self.receiver()
            if len(self.counts) < 5 and any([self.attempt(self.call_of(receiver, [value] * count))
                                             for value in BASIC_VALUES[:4]]):
                self.counts.append(count)
        if self.is_call and not self.counts:
            return []
        self.attempts_left //= 4 if self.counts == [0] else 1
        for _ in xrange(MOST_ATTEMPTS):
            if self.attempts_left <= 0:
                break
            self.attempts_left -= 1
            self.attempt(self.mutant(choice(self.parents)) if self.parents and random() < 0.75 else self.fresh())
        return self.kept.values()
