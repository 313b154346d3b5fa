# Writes the scenarios of one operation, for each kind of fault. trials.py says what their lines mean.

ONE_OF, IN_TURN = '# one of:', '# in turn:'
CALL_SCENARIOS, STATEMENT_SCENARIOS, MOST_SIZED_CALLS = 3, 6, 8
COLLECTOR = ['cycle = [Mortal()]', 'cycle.append(cycle)', 'del cycle', 'gc.set_threshold(1)']


def keeps_called(sites):
    lines = set([line_of[site] for site in sites if site in line_of])
    return lambda name, line: (name, line) in lines


def without_callbacks(body):
    return map(default_results, preamble(body, lambda name, line: True)) + body


def called_lines(lines):
    """The lines of the methods that call back when this scenario runs."""
    del trace[:]
    try:
        exec '\n'.join(lines) + '\n' in {'hook': record_callback, '__name__': '__main__'}
    except BaseException:
        pass
    restore_interpreter()
    return set([lines[number - 1] for number in trace if number <= len(lines)])


def with_callbacks(attempt):
    """The classes have only the methods that were called, unless the others must be there for that."""
    body = Writer().statement(attempt.tree)
    watchdog.begin(attempt.tree)
    lines = preamble(body, keeps_called(attempt.sites)) + body
    wanted = set(['    def ' + line_of[site][1] for site in attempt.sites if site in line_of and '__del__' not in line_of[site][1]])
    if wanted <= called_lines(lines):
        return lines
    # Set-up, and native code that asks what an object is, may need methods that the action does not call.
    everything = preamble(body, lambda name, line: True) + body
    needed = called_lines(everything)
    lines = preamble(body, lambda name, line: '    def ' + line in needed) + body
    return lines if wanted <= called_lines(lines) else everything


def features_of(operation, attempt):
    """Each pair of a callback and a part of the call. Most stand for a native call site and what it holds."""
    tree = attempt.tree
    parts = [(path[:1], node[0]) for path, node, _ in nodes(tree) if node[0] not in PLAIN]
    callbacks = [line_of[site][1].partition('(')[0] for site in attempt.sites if site in line_of]
    return set([hash((operation.name, callback, part, attempt.end == SUCCEEDED)) for callback in callbacks for part in parts])


def callback_scenarios(operation, attempts):
    candidates = [(attempt, features_of(operation, attempt)) for attempt in attempts if attempt.sites and len(nodes(attempt.tree)) > 1]
    called = set()
    for turn in range(CALL_SCENARIOS if operation.kind != STATEMENT or '$r' in operation.head else STATEMENT_SCENARIOS):
        def merit((attempt, features)):
            new = features - knowledge.features
            size = len(nodes(attempt.tree))
            can_change = len(features) > len(attempt.sites) or '\n' in attempt.tree[0]
            return (bool(new) * (min(len(attempt.sites - called), 3) + min(len(new), 6) / 6.0 + 2 * can_change) *
                    (3 - attempt.end) / (6.0 + size))
        best = candidates and max(candidates, key=merit)
        if not best or not merit(best):
            return
        tell('features', list(best[1] - knowledge.features))
        called |= best[0].sites
        yield with_callbacks(best[0])


def statement_scenarios(operation, attempts):
    """Some statements call back only when the program ends, and the borrow check needs no callback at all."""
    if operation.owner == 'statement' and attempts:
        attempt = choice(attempts)
        yield without_callbacks(Writer().statement(attempt.tree))


def collector_scenarios(operation, attempts):
    """Any call that allocates can start the collector, whose finalisers are callbacks. In py27 it cannot."""
    attempts = [attempt for attempt in attempts if attempt.end == SUCCEEDED and attempt.result not in (int, bool, str, type(None))]
    if attempts and not IS_PY27 and '\n' not in operation.head:
        attempt = choice(attempts)
        body = Writer().statement(attempt.tree)
        if len(body) > 1:
            body[-1:-1] = COLLECTOR
            keeps = keeps_called(attempt.sites)
            yield preamble(body, lambda name, line: name == 'Mortal' or keeps(name, line)) + body


def one_line(tree):
    return '; '.join(Writer(False).statement(tree))


def size_scenarios(operation, attempts):
    """Each small number of a call is a boundary in turn, and then all are."""
    if '\n' in operation.head or not AIMED and any([word in operation.head for word in SLOW]):
        return
    calls = {}
    attempts = [attempt for attempt in attempts if attempt.end != REFUSED]
    for attempt in map(simplest, sorted(attempts, key=lambda attempt: (attempt.end, random()))[:MOST_SIZED_CALLS]):
        paths = [path for path, node, sort in nodes(attempt.tree) if node[0] in SMALL_NUMBERS and sort in 'vni' and len(path) < 4]
        for chosen in [[path] for path in paths] + [paths] * (len(paths) > 1):
            tree = reduce(lambda tree, path: replace(tree, path, ('n',)), chosen, attempt.tree)
            key = hash((operation.name, tree[0], tuple(chosen), tuple([child[0][:3] for child in tree[1:] if len(child) > 1])))
            if len(calls) < MOST_SIZED_CALLS and key not in knowledge.features:
                calls.setdefault(key, one_line(tree))
    if calls:
        tell('features', list(calls))
        yield without_callbacks([ONE_OF] + ['n = ' + size for size in BOUNDARIES] + [ONE_OF] + calls.values())


def nesting_scenario(first, wrapper):
    body = ['def nest():', '    x = ' + first, '    for i in xrange(depth):', '        ' + wrapper, '    return x']
    names, seconds = dict(scope), []
    watchdog.begin(None)
    try:
        exec '\n'.join(body) + '\n' in names
        for names['depth'] in 50, 50, 400, 400:
            start = clock()
            kind = type(names['nest']())
            seconds.append(clock() - start)
    except Exception:
        return []
    # Where each level takes longer than the last, a deep object would take hours.
    if min(seconds[2:]) > 20 * min(seconds[:2]):
        return []
    members = [(member, value) for base in native_bases(kind) for member, value in vars(base).items() if is_usable(member)]
    uses = ['x.' + member + '()' * callable(value) for member, value in members if member[0] != '_' and member != 'next'][:20]
    if not set(dict(members)).isdisjoint(['__eq__', '__cmp__']):
        uses += ['x == nest()', 'cmp(x, nest())']
    return [without_callbacks(body + ['x = nest()', IN_TURN] + NESTING_USES + uses + ['del x'])]


def holds(tree, value):
    """Whether the tree's value, which is returned, keeps x alive, when x is that value."""
    scope['x'] = value
    watchdog.begin(None)
    before = sys.getrefcount(value)
    result = builder(tree)()
    return sys.getrefcount(value) > before and result is not value, result


def can_nest(tree, first):
    try:
        value = builder(first)()
        for level in range(3):
            is_held, value = holds(tree, value)
            if level and not is_held:
                return None
        return type(value)
    except BaseException:
        return None


def nesting_scenarios(operation, attempts):
    """Looks for an operand that the result holds, and that the result can take the place of."""
    for attempt in attempts if '\n' not in operation.head and COUNTS_REFERENCES else []:
        tree = attempt.tree
        if tree[0].startswith('$r.') and ' = ' in tree[0]:
            tree = ('@' + tree[0],) + tree[1:]
        elif attempt.result in (int, bool, float, str, unicode, list, tuple, dict, type(None)):
            continue
        for place in range(1, len(tree)) if attempt.end == SUCCEEDED else []:
            key = hash((operation.owner + tree[0] if tree[0][0] == '@' else type_name(attempt.result), min(place, 2)))
            kind = key not in knowledge.features and can_nest(replace(tree, (place,), ('x',)), tree[place])
            if not kind:
                continue
            tell('features', [key])
            wrapper = simplified(replace(tree, (place,), ('x',)), lambda other: can_nest(other, tree[place]) is kind)
            first = simplified(('$v', tree[place]), lambda other: can_nest(wrapper, other[1]) is kind)[1]
            lines, first_lines = Writer(False).statement(wrapper), Writer(False).statement(first)
            if len(first_lines) == 1:
                for scenario in nesting_scenario(first_lines[0], '; '.join(lines[:-1] + ['x = ' + lines[-1]])):
                    yield scenario


ITERATION = '''# compare
def check(change):
    for size, start in (3, iter), (100, iter), (100, reversed):
        a = %s
        try:
            items = start(a)
            next(items)
            change(a)
            print len(a), items.next(), items.next(), len(list(items))
        except Exception as error:
            print type(error)'''
FILLINGS = ['%s(range(size))', '%s(zip(range(size), range(size)))', "%s('i', range(size))", '%s(None, zip(range(size), range(size)))']
ITERATION_ARGUMENTS = ['', '0', '1', '-1', '2', '70', '[5, 6]', '(5, 6)', '[(5, 6)]', '{5: 6}', 'set([1, 200])', 'iter([5])', "'abcd'",
                       'range(200)', 'a', '0, 1', '200, 1', '0, 2, [5]', 'slice(0, 2)', 'slice(0, 2), [5]']


def iteration_scenarios(operation, attempts):
    """A program that changes a container while it is being iterated. Its output is compared with the reference's."""
    kind = attempts and attempts[0].receiver
    if operation.kind != CALL or not hasattr(kind, '__len__') or not hasattr(kind, 'pop') or AIMED or operation.turns:
        return
    name = [prefix + kind.__name__ for prefix in [''] + [module + '.' for module in knowledge.modules]
            if Attempt((prefix + kind.__name__,)).end == SUCCEEDED][:1]
    makings = [filling % name[0] for filling in FILLINGS if name and Attempt(((filling % name[0]).replace('size', '3'),)).result is kind]
    calls = []
    for arguments in ITERATION_ARGUMENTS + makings[:1] if makings else []:
        call = '%s(%s)' % (operation.head.replace('$r', 'a'), arguments.replace('size', '5'))
        names = dict(scope, size=3)
        watchdog.begin(None)
        try:
            before = repr(names.setdefault('a', eval(makings[0], names)))
            eval(call, names)
        except Exception:
            continue
        calls += ['check(lambda a: %s)' % call] * (repr(names['a']) != before)
    if calls:
        yield without_callbacks((ITERATION % makings[0]).split('\n') + calls)


def accepts(maker, template, *arguments):
    return Attempt((template, maker) + arguments).end != REFUSED


def uses_of(maker, kind):
    """A call of each method, with the first arguments that a sound instance takes, and a read of each attribute."""
    uses = ['repr(a)', 'gc.collect()', 'zip(range(3), a)']
    for member in filter(is_usable, set([member for base in native_bases(kind) for member in vars(base)])):
        if not callable(getattr(kind, member, None)):
            uses.append('a.' + member)
            continue
        for arguments in ['', '1', "'a'", "u'a'", '[1]', "bytearray(9)", '1, 1', "'a', 1", "'a', 'a'", '[1], 0', "'a', 0, 1"]:
            if accepts(maker, '$v.%s(%s)' % (member, arguments)):
                uses.append('a.%s(%s)' % (member, arguments))
                break
        if accepts(maker, '$v.%s($=)' % member):
            uses.append('b.%s(a)' % member)
    return uses


def breakages_of(maker, kind):
    breakages = ['a = type(a).__new__(type(a))', 'a.__init__()', 'a.__init__(None)', 'a.__init__(a)', 'a.__init__(1, -1)']
    for member in filter(is_usable, dir(kind)):
        if hasattr(getattr(kind, member, None), '__set__'):
            breakages += ['del a.' + member] * accepts(maker, 'del $v.' + member)
            breakages += ['a.%s = %s' % (member, value) for value in WRONG_VALUES
                         if accepts(maker, 'a = $v\na.%s = %s' % (member, value))][:4]
        elif member[0] != '_' and not is_standard(kind) and accepts(maker, '$v.%s()' % member):
            breakages.append('a.%s()' % member)
    if hasattr(kind, '__setstate__'):
        breakages += ['a.__setstate__(%s)' % value for value in WRONG_VALUES]
        state = 'a.__getstate__()' if hasattr(kind, '__getstate__') else 'a.__reduce__()[2]'
        breakages += ['s = list(%s); s[%d] = %s; a.__setstate__(tuple(s))' % (state, place, value)
                     for place in range(4) for value in WRONG_VALUES[:6]]
    return breakages


def half_made_scenarios(operation):
    """Each way to leave an instance half made, followed by each use of it."""
    maker = min([choice(knowledge.receivers(operation)) for _ in range(4)], key=lambda tree: len(one_line(tree)))
    attempt = simplest(Attempt(maker))
    maker = attempt.tree
    if attempt.end != SUCCEEDED:
        return
    breakages, uses = breakages_of(maker, attempt.result), uses_of(maker, attempt.result)
    lines = Writer(False).statement(maker)
    setup = lines[:-1] + ['a = ' + lines[-1]] + ['b = ' + lines[-1]] * any([use[:2] == 'b.' for use in uses])
    share = max(1, 600 // len(uses))
    for start in range(0, len(breakages) if not is_standard(attempt.result) or len(uses) < 40 else 1, share):
        yield without_callbacks(setup + [ONE_OF] + breakages[start:start + share] + [ONE_OF] + uses)


def node_paths(node, path):
    if isinstance(node, list):
        return [found for place, item in enumerate(node) for found in node_paths(item, '%s[%d]' % (path, place))]
    if not isinstance(node, scope['_ast'].AST) or not node._fields:
        return []
    return [path] + [found for field in node._fields for found in node_paths(getattr(node, field), '%s.%s' % (path, field))]


def syntax_tree_scenarios(source):
    making = "a = compile(%r, '', 'exec', 1024)" % source
    for path in node_paths(compile(source, '', 'exec', 1024), 'a')[1:]:
        if not path.endswith('[1]'):
            yield ['def field(self, name): return hook(object.__getattribute__)(self, name)', making,
                   "%s.__class__ = type('T', (type(%s),), {'__getattribute__': field})" % (path, path), "compile(a, '', 'exec')"]
