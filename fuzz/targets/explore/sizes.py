# Writes the scenarios in which a size may overflow. Many overflows only give a wrong result, so these print theirs.

MOST_SIZED_CALLS = 8
LOOK = ['def look(x):',
        "    items = zip(range(3), x) if hasattr(x, 'next') or isinstance(x, (xrange, buffer)) else ''",
        "    print repr((items, x)).partition('0x')[0][:200]"]
# Ways in which text holds a number.
NUMERALS = ["'%d' % $i", "'%ds' % $i", "'%di' % $i", "'b%dq' % $i", "'.%df' % $i", "'%%%ds' % $i", "'%%.%df' % $i",
            "'{%d}' % $i", "'{0:%d}' % $i", "u'%d' % $i"]


def looking_at(tree):
    """One line that runs the tree, and prints its result and what it may have changed. A method is called twice.
    None if the tree has a compound statement."""
    writer = Writer()
    lines = writer.statement(tree)
    if compiles(lines[-1], 'eval'):
        lines[-1:] = ['look(%s)' % lines[-1]] * (1 + tree[0].startswith('$r.'))
    names = sorted(set([line[0] for line in lines if line[1:4] == ' = ']))
    line = '; '.join(lines + ['look(%s)' % name for name in names])
    return line if compiles('pass; ' + line, 'exec') else None


def is_size(attempt, path):
    """Whether the call needs a number there, and does not just hold any object. A method is tried only on a receiver
    that can be made with a huge one."""
    if path[0] == 1 and '$r' in attempt.tree[0] and len(path) > 1:
        if Attempt(replace(attempt.tree[1], path[1:], ('2**62',))).end != SUCCEEDED:
            return False
    other = Attempt(replace(attempt.tree, path, ('Ellipsis',)))
    return (other.end, other.result) != (attempt.end, attempt.result)


def without_zeros(attempt):
    """Nothing overflows when it is multiplied by 0, or 0 is added."""
    for path, node, _ in nodes(attempt.tree):
        other = node == ('0',) and Attempt(replace(attempt.tree, path, ('2',)))
        attempt = other if other and other.end <= attempt.end else attempt
    return attempt


def with_numerals(attempt):
    """The call with a number in one of its strings, in each way that makes a huge number matter."""
    tree = attempt.tree
    for place in range(1, len(tree)):
        for numeral in NUMERALS if Attempt(tree[place]).result in (str, unicode) else []:
            small, vast, huge = [replace(tree, (place,), (numeral, (number,))) for number in ('0', '10**30', '2**62')]
            sound = Attempt(small)
            if sound.end == SUCCEEDED and any([Attempt(other).result != sound.result for other in (vast, huge)]):
                yield sound


def with_own_result(attempt):
    """The call on its own result, if it takes that."""
    tree = attempt.tree
    if attempt.end == SUCCEEDED and len(tree) > 2 and '\n' not in tree[0] and ' = ' not in tree[0]:
        nested = Attempt(replace(tree, (1,), tree))
        if nested.end == SUCCEEDED and nested.result not in (bool, str, unicode, float, list, tuple, type(None)):
            yield nested


def size_scenarios(operation, attempts):
    """Each small number of a call is a boundary in turn, and then all are."""
    if any([word in operation.head for word in GLOBAL_STATE + SLOW * (not AIMED)]):
        return
    calls = {}
    attempts = sorted([attempt for attempt in attempts if attempt.end != REFUSED],
                      key=lambda attempt: (attempt.end, len(nodes(attempt.tree)) * random()))
    attempts = map(without_zeros, map(simplest, attempts[:MOST_SIZED_CALLS]))
    extras = [other for attempt in attempts[:3] for vary in (with_numerals, with_own_result) for other in vary(attempt)]
    for attempt in extras + attempts:
        paths = [path for path, node, sort in nodes(attempt.tree) if node[0] in SMALL_NUMBERS and sort in 'vni' and
                 len(path) < 4 and is_size(attempt, path)]
        for chosen in [paths] * (len(paths) > 1) + [[path] for path in paths]:
            tree = reduce(lambda tree, path: replace(tree, path, ('n',)), chosen, attempt.tree)
            key = hash((operation.name, tree[0], tuple(chosen), str(attempt.result),
                        tuple([child[0][:6] for child in tree[1:] if child[0] not in SMALL_NUMBERS])))
            line = len(calls) < 2 * MOST_SIZED_CALLS and key not in knowledge.features and looking_at(tree)
            if line:
                calls.setdefault(key, line)
    if calls:
        tell('features', list(calls))
        yield [COMPARED] + without_callbacks(LOOK + [ONE_OF] + ['n = ' + size for size in BOUNDARIES] + [ONE_OF] +
                                             calls.values())
