# Writes the programs in which an iterator may go stale.

ITERATION = COMPARED + '''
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
FILLINGS = ['%s(range(size))', '%s(zip(range(size), range(size)))', "%s('i', range(size))",
            '%s(None, zip(range(size), range(size)))']
ITERATION_ARGUMENTS = ['', '0', '1', '-1', '2', '70', '[5, 6]', '(5, 6)', '[(5, 6)]', '{5: 6}', 'set([1, 200])',
                       'iter([5])', "'abcd'",
                       'range(200)', 'a', '0, 1', '200, 1', '0, 2, [5]', 'slice(0, 2)', 'slice(0, 2), [5]']


def iteration_scenarios(operation, attempts):
    """A program that changes a container while it is being iterated. Its output is compared with the reference's."""
    kind = attempts and attempts[0].receiver and native_class(attempts[0].receiver)
    if operation.kind != CALL or not hasattr(kind, '__len__') or not hasattr(kind, 'pop') or AIMED or operation.turns:
        return
    name = [prefix + kind.__name__ for prefix in [''] + [module + '.' for module in knowledge.modules]
            if Attempt((prefix + kind.__name__,)).end == SUCCEEDED][:1]
    makings = [filling % name[0] for filling in FILLINGS if name and
               Attempt(((filling % name[0]).replace('size', '3'),)).result is kind]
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
