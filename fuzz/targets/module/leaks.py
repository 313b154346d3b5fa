# Runs in the subject, and finds a native callable that leaks references. leaks.c adds a call of check().
#
# It runs the program with its native calls repeated, drops all that the program made, and counts the references
# that no container accounts for. A leak adds to that count with every repetition. A cache stops adding, and a
# list that collects its arguments accounts for them.
import _ast
import gc
import sys

SCREENING, CONFIRMING = 12, (40, 300, 300)
LARGEST_RECEIVER = 1 << 16
Function, Method, Code = type(len), type([].__len__), type(compile('', '', 'exec'))
HEAP_TYPE = 1 << 9


def route_calls(node):
    """Turns each f(...) into __repeat__(f)(...)."""
    for child in node if isinstance(node, list) else [getattr(node, name, None) for name in node._fields]:
        if isinstance(child, (list, _ast.AST)):
            route_calls(child)
    if isinstance(node, _ast.Call):
        place = {'lineno': node.lineno, 'col_offset': node.col_offset}
        node.func = _ast.Call(_ast.Name('__repeat__', _ast.Load(), **place), [node.func], [], None, None, **place)


def native_name(function):
    """The same for every way to reach one piece of native code; None for what is written in Python."""
    if isinstance(function, type):
        return None if function.__flags__ & HEAP_TYPE else function.__name__
    if type(function) not in (Function, Method):
        return None
    name, receiver = function.__name__, function.__self__
    if receiver is None or isinstance(receiver, type(sys)):
        return name
    classes = (receiver if isinstance(receiver, type) else type(receiver)).__mro__
    owner = ([base for base in classes if name in vars(base)] or classes)[0].__name__
    return owner if name in ('__init__', '__new__') else '%s.%s' % (owner, name)


def constants(code):
    return [item for value in code.co_consts for item in (constants(value) if type(value) is Code else [value])]


class Experiment(object):
    def __init__(self, source):
        tree = compile(source, 'program.py', 'exec', _ast.PyCF_ONLY_AST, True)
        route_calls(tree)
        self.code = compile(tree, 'program.py', 'exec', 0, True)
        self.constants = constants(self.code)
        self.depths = {}  # the deepest nesting in other native calls at which each was called
        self.depth = 0
        self.is_repeating = False
        self.suspect, self.times = None, 0

    def repeat(self, function, arguments, keywords):
        receiver = getattr(function, '__self__', None)
        self.is_repeating = True
        for _ in xrange(self.times):
            try:
                # Such as x.extend(x), which doubles it.
                if sys.getsizeof(receiver, 0) > LARGEST_RECEIVER:
                    break
                function(*arguments, **keywords)
            except Exception:
                pass
        self.is_repeating = False

    def wrap(self, function):
        name = native_name(function)

        def call(*arguments, **keywords):
            self.depths[name] = max(self.depth, self.depths.get(name, 0))
            self.depth += 1
            try:
                return function(*arguments, **keywords)
            finally:
                if not self.is_repeating and self.suspect in (None, name):
                    self.repeat(function, arguments, keywords)
                self.depth -= 1
        return call if name else function

    def run(self):
        names = {'__name__': '__main__', '__repeat__': self.wrap}
        try:
            eval(self.code, names)
        except BaseException:
            pass
        self.times = 0
        names.clear()

    def count_unexplained(self):
        sys.exc_clear()
        gc.collect()
        holders = gc.get_objects()
        held = gc.get_referents(*holders)
        if hasattr(sys, 'gettotalrefcount'):
            return sys.gettotalrefcount() - 2 * len(held) - len(holders)
        # Each of these lists adds a reference to its items.
        both = holders + held
        distinct = dict(zip(map(id, both), both)).values()
        del both
        try:
            return sum(map(sys.getrefcount, distinct)) - 2 * len(held) - len(holders) - 2 * len(distinct)
        finally:
            del holders[:], held[:], distinct[:]

    def grows(self, suspect, times):
        before = self.count
        self.suspect, self.times = suspect, times
        self.run()
        self.count = self.count_unexplained()
        return self.count - before >= times * 3 // 4

    def find_leak(self):
        self.run()
        self.count = self.count_unexplained()
        if not self.grows(None, SCREENING):
            return None
        # A call repeats whatever its callbacks call, so the innermost is tried first.
        for name in sorted(self.depths, key=lambda name: (-self.depths[name], name)):
            if all(self.grows(name, times) for times in CONFIRMING):
                return name


def check(source):
    out = sys.stdout
    if not hasattr(sys, 'getrefcount'):
        return out.write('\nleaks: cannot count\n')
    name = Experiment(source).find_leak()
    out.write('\nleaks: by %s()\n' % name if name else '\nleaks: none\n')
