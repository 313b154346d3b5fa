# Writes the scenarios in which an object is half made.


def accepts(maker, template, *arguments):
    return Attempt((template, maker) + arguments).end != REFUSED


def uses_of(maker, kind):
    """A call of each method, with the first arguments that a sound instance takes, and a read of each attribute."""
    uses = ['repr(a)', 'gc.collect()', 'zip(range(3), a)']
    for member in filter(is_usable, set([member for base in native_bases(kind) for member in vars(base)])):
        if not callable(getattr(kind, member, None)):
            uses.append('a.' + member)
            continue
        for arguments in ['', '1', "'a'", "u'a'", '[1]', "bytearray(9)", '1, 1', "'a', 1", "'a', 'a'", '[1], 0',
                          "'a', 0, 1"]:
            if accepts(maker, '$v.%s(%s)' % (member, arguments)):
                uses.append('a.%s(%s)' % (member, arguments))
                break
        if accepts(maker, '$v.%s($=)' % member):
            uses.append('b.%s(a)' % member)
    return uses


def breakages_of(maker, kind):
    breakages = ['a = type(a).__new__(type(a))', 'a.__init__()', 'a.__init__(None)', 'a.__init__(a)',
                 'a.__init__(1, -1)']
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
    kind = native_class(attempt.result)
    breakages, uses = breakages_of(maker, kind), uses_of(maker, kind)
    lines = Writer(False).statement(maker)
    setup = lines[:-1] + ['a = ' + lines[-1]] + ['b = ' + lines[-1]] * any([use[:2] == 'b.' for use in uses])
    share = max(1, 600 // len(uses))
    for start in range(0, len(breakages) if not is_standard(kind) or len(uses) < 40 else 1, share):
        yield without_callbacks(setup + [ONE_OF] + breakages[start:start + share] + [ONE_OF] + uses)
