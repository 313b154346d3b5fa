# Writes the scenarios in which a callback changes what native code is using.

CALL_SCENARIOS, STATEMENT_SCENARIOS = 3, 6
COLLECTOR = ['cycle = [Mortal()]', 'cycle.append(cycle)', 'del cycle', 'gc.set_threshold(1)']


def keeps_called(sites):
    lines = set([line_of[site] for site in sites if site in line_of])
    return lambda name, line: (name, line) in lines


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
    wanted = set(['    def ' + line_of[site][1] for site in attempt.sites if site in line_of and
                  '__del__' not in line_of[site][1]])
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
    return set([hash((operation.name, callback, part, attempt.end == SUCCEEDED)) for callback in callbacks
                for part in parts])


def callback_scenarios(operation, attempts):
    candidates = [(attempt, features_of(operation, attempt)) for attempt in attempts if attempt.sites and
                  len(nodes(attempt.tree)) > 1]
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
    """Some statements call back only when the program ends."""
    if operation.owner == 'statement' and attempts:
        attempt = choice(attempts)
        yield without_callbacks(Writer().statement(attempt.tree))


def collector_scenarios(operation, attempts):
    """Any call that allocates can start the collector, whose finalisers are callbacks. In py27 it cannot."""
    attempts = [attempt for attempt in attempts if attempt.end == SUCCEEDED and
                attempt.result not in (int, bool, str, type(None))]
    if attempts and not IS_PY27 and '\n' not in operation.head:
        attempt = choice(attempts)
        body = Writer().statement(attempt.tree)
        if len(body) > 1:
            body[-1:-1] = COLLECTOR
            keeps = keeps_called(attempt.sites)
            yield preamble(body, lambda name, line: name == 'Mortal' or keeps(name, line)) + body


def node_paths(node, path):
    if isinstance(node, list):
        return [found for place, item in enumerate(node) for found in node_paths(item, '%s[%d]' % (path, place))]
    if not isinstance(node, scope['_ast'].AST) or not node._fields:
        return []
    return [path] + [found for field in node._fields
                     for found in node_paths(getattr(node, field), '%s.%s' % (path, field))]


def syntax_tree_scenarios(source):
    making = "a = compile(%r, '', 'exec', 1024)" % source
    for path in node_paths(compile(source, '', 'exec', 1024), 'a')[1:]:
        if not path.endswith('[1]'):
            yield ['def field(self, name): return hook(object.__getattribute__)(self, name)', making,
                   "%s.__class__ = type('T', (type(%s),), {'__getattribute__': field})" % (path, path),
                   "compile(a, '', 'exec')"]
