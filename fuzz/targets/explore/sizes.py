# Writes the scenarios in which a size may overflow.

MOST_SIZED_CALLS = 8


def size_scenarios(operation, attempts):
    """Each small number of a call is a boundary in turn, and then all are."""
    if '\n' in operation.head or not AIMED and any([word in operation.head for word in SLOW]):
        return
    calls = {}
    attempts = [attempt for attempt in attempts if attempt.end != REFUSED]
    for attempt in map(simplest, sorted(attempts, key=lambda attempt: (attempt.end, random()))[:MOST_SIZED_CALLS]):
        paths = [path for path, node, sort in nodes(attempt.tree) if node[0] in SMALL_NUMBERS and sort in 'vni' and
                 len(path) < 4]
        for chosen in [[path] for path in paths] + [paths] * (len(paths) > 1):
            tree = reduce(lambda tree, path: replace(tree, path, ('n',)), chosen, attempt.tree)
            key = hash((operation.name, tree[0], tuple(chosen),
                        tuple([child[0][:3] for child in tree[1:] if len(child) > 1])))
            if len(calls) < MOST_SIZED_CALLS and key not in knowledge.features:
                calls.setdefault(key, one_line(tree))
    if calls:
        tell('features', list(calls))
        yield without_callbacks([ONE_OF] + ['n = ' + size for size in BOUNDARIES] + [ONE_OF] + calls.values())
