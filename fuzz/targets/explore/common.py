# What the explorer and the trials both need.
import __builtin__
import gc
import sys

# trials.py says what these lines of a scenario mean.
ONE_OF, IN_TURN, COMPARED, NEXT_PART = '# one of:', '# in turn:', '# compare', '# part'
# A statement with one of these may change the interpreter for those after it.
GLOBAL_STATE = 'sys.', 'gc.', '_warnings', '__builtin__', 'register_error'
# Scenarios may replace these, so this program has copies.
globals().update([item for item in vars(__builtin__).items() if not item[0].startswith('__')])
stdout, settrace, setprofile = sys.stdout, sys.settrace, sys.setprofile
thresholds = hasattr(gc, 'get_threshold') and gc.get_threshold()


def split_hook(line):
    """The text before a call of hook(), its arguments, and the text after it."""
    before, _, rest = line.partition('hook(')
    arguments, depth = [''], 0
    for place, character in enumerate(rest):
        depth += (character in '([{') - (character in ')]}')
        if depth < 0:
            return before, [argument.strip() for argument in arguments], rest[place + 1:]
        if character == ',' and not depth:
            arguments.append('')
        else:
            arguments[-1] += character
    return line, [''], ''


def calls_hook(line):
    return ': return hook(' in line and line.lstrip().startswith('def ')


def default_results(line):
    """The line with its call of hook() replaced by the harmless result."""
    if not calls_hook(line):
        return line
    before, results, after = split_hook(line)
    return before + results[0] + after


def guarded(statement):
    return ['try:'] + ['    ' + line for line in statement.split('\n')] + ['except Exception:', '    pass']


def top_statements(lines):
    statements = []
    for line in lines:
        if statements and line.startswith((' ', 'except', 'else', 'finally')):
            statements[-1] += '\n' + line
        elif line:
            statements.append(line)
    return statements


class Snapshot(object):
    """The part of the interpreter's state that scenarios set up, and callbacks change."""

    def __init__(self):
        filters = getattr(__import__('_warnings'), 'filters', [])
        self.lists = [(items, items[:]) for items in (sys.argv, sys.path, sys.meta_path, sys.path_hooks, filters)]
        self.dicts = [(names, dict(names)) for names in (vars(sys), vars(__builtin__), sys.path_importer_cache)]
        self.modules, self.module_names = sys.modules, set(sys.modules)

    def restore(self):
        settrace(None)
        setprofile(None)
        if thresholds:
            gc.set_threshold(*thresholds)
        for items, saved in self.lists:
            items[:] = saved
        for names, saved in self.dicts:
            names.update(saved)
            for name in set(names).difference(saved) if len(names) != len(saved) else ():
                del names[name]
        for name in 'm', 'm.a', 'a', 'missing', 'missing.inner', 'warnings':
            if name not in self.module_names:
                self.modules.pop(name, None)


restore_interpreter = Snapshot().restore
