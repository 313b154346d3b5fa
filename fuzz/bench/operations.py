"""Times the small operations of operation_tables.py, for `py27fuzz bench operations`.

With no argument it lists their names. Given names, it prints for each the CPU time of one run in nanoseconds, and a
checksum of what it computes.
"""
import collections
import hashlib
import itertools
import re
import sys
import time

from operation_tables import GROUPS

UNROLLED = 10
SAMPLES = 7
SAMPLE_SECONDS = 0.002


def all_operations():
    operations = collections.OrderedDict()
    for group, setup, table in GROUPS:
        for row in table.strip().splitlines():
            name, statement = row.split(None, 1)
            operations[group + '.' + name] = setup, statement
    return operations


def checksum(statement, data):
    """Covers the value of an expression, or the variables that a statement assigns."""
    try:
        code = compile(statement, 'operation', 'eval')
    except SyntaxError:
        code = compile(statement, 'operation', 'exec')
    assigned = {}
    value = eval(code, data, assigned)
    return hashlib.md5(re.sub(' at 0x[0-9a-f]+', '', repr((value, sorted(assigned.items()))))).hexdigest()


def make_loop(statement, data):
    """The data and the builtins become local variables, and the body is unrolled, so the loop adds little."""
    names = [name for name in compile(statement, 'operation', 'exec').co_names if name in data or name in data['__builtins__']]
    parameters = ''.join(', %s=%s' % (name, name) for name in names if name != 'None')
    exec 'def loop(_turns%s):\n for _ in _turns:\n%s' % (parameters, '  %s\n' % statement * UNROLLED) in data
    return data.pop('loop')


def seconds_for(loop, turns):
    start = time.clock()
    loop(itertools.repeat(None, turns))
    return time.clock() - start


def nanoseconds(loop):
    turns = 1
    while seconds_for(loop, turns) < SAMPLE_SECONDS / 4:
        turns *= 4
    turns = int(turns * SAMPLE_SECONDS / seconds_for(loop, turns)) + 1
    return min(seconds_for(loop, turns) for _ in range(SAMPLES)) * 1e9 / (turns * UNROLLED)


def main(names):
    operations = all_operations()
    if not names:
        print '\n'.join(operations)
    for setup, group in itertools.groupby(names, lambda name: operations[name][0]):
        data = {}
        exec setup in data
        statements = [operations[name][1] for name in group]
        for statement, result in zip(statements, [checksum(statement, data) for statement in statements]):
            print '%.2f %s' % (nanoseconds(make_loop(statement, data)), result)


if __name__ == '__main__':
    main(sys.argv[1:])
