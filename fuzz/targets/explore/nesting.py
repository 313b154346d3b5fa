# Writes the scenarios in which an object is nested deeply.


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
    members = [(member, value) for base in native_bases(kind) for member, value in vars(base).items()
               if is_usable(member)]
    uses = ['x.' + member + '()' * callable(value) for member, value in members if member[0] != '_' and
            member != 'next'][:20]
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


def cycle_scenarios(kind):
    """Recursion that needs no deep object: a special method that is an instance of its own class, or gives one back,
    and text that repeats."""
    uses = ['T = %s; x = T.__call__ = T(); T.__%s__ = x; %s' % (kind, name, use)
            for name, use in sorted(SPECIAL_USES.items())]
    uses += ['T = %s; x = T(); T.__%s__ = staticmethod(_functools.partial(%s, x)); %s' %
             (kind, name, use.partition('(')[0], use) for name, use in sorted(SPECIAL_USES.items()) if use.endswith('(x)')]
    uses += ['T = %s; x = T(); T.__coerce__ = {1: (x, 1)}.get; x + 1' % kind]
    texts = [call % ('%r * size + %r' % text) for call, texts in NESTED_TEXTS for text in texts]
    return [without_callbacks(['size = (depth)', IN_TURN] + lines) for lines in [uses] + [texts] * (kind == CYCLE_KINDS[0])]
