# The long-lived worker inside the reference, or inside another subject. oracle/protocol.h has its protocol.
#
# It runs each program as the interpreter would run a script, down to the order of finalisers at exit, and then
# undoes what it can. The imitation need not be perfect: no difference counts until fresh processes confirm it.
# After anything that it cannot undo, a fork server replaces it or, failing that, it reports itself tainted. It imports
# nothing that is written in Python.
import __builtin__
import gc
import marshal
import sys

NAME = 'program.py'
FINISHED, CRASHED = 0, 4
SOUND, EXPOSED, TAINTED = range(3)
IS_CPYTHON = sys.subversion[0] == 'CPython'
# The frames of this file that lie under a program's.
DEPTH = 4
HIGHEST_LIMIT = 2 ** 31 - 1
MOST_DROPPED = 5000
CSV_FIELD_LIMIT = 128 << 10
# Each write wakes the oracle, so a reply should take only one.
REPLY_BUFFER = 1 << 16
EXTENSIONS = sys.path[-1]
# What a program does with these can outlast it.
HOST_MODULES = frozenset(['posix', 'thread', '_ctypes', '_locale', 'resource', 'fcntl', '_socket'])
LAST_EXCEPTION = ('last_type', 'last_value', 'last_traceback')
# Programs patch __builtin__, so this file has copies.
globals().update([item for item in vars(__builtin__).items() if not item[0].startswith('__')])
Module = type(sys)
stdout, stderr, modules = sys.stdout, sys.stderr, sys.modules
exc_info, exc_clear, settrace, setprofile = sys.exc_info, sys.exc_clear, sys.settrace, sys.setprofile
getrecursionlimit, setrecursionlimit = sys.getrecursionlimit, sys.setrecursionlimit
dumps, loads, collect = marshal.dumps, marshal.loads, gc.collect


class Discard(object):
    def write(self, text):
        pass


class Collector(object):
    """Collects only the generations that can hold a program's objects. That is most of a small program's time."""

    def __init__(self):
        self.counts = None

    def collect(self, generation):
        if not IS_CPYTHON:
            return
        collect(generation if gc.get_count()[1:] == self.counts else 2)
        if gc.get_count()[2] == 0:
            # So that a full collection by the program changes the counts.
            collect(1)
        self.counts = gc.get_count()[1:]


def is_native(name, module):
    if not IS_CPYTHON or type(module) is not Module:
        return False
    return name in sys.builtin_module_names or vars(module).get('__file__') == '%s/%s.so' % (EXTENSIONS, name)


def import_lines(source):
    parts = source.split('import')
    return ' '.join([before[before.rfind('\n') + 1:] + after.partition('\n')[0]
                     for before, after in zip(parts, parts[1:])])


def has_set_csv():
    csv = modules.get('_csv')
    try:
        return csv is not None and (csv.field_size_limit() != CSV_FIELD_LIMIT or len(csv._dialects) > 0)
    except Exception:
        return True


def with_copy(names):
    return names, dict(names)


class State(object):
    """The interpreter as every program should find it."""

    def __init__(self):
        self.containers = [(items, items[:]) for items in (sys.argv, sys.path, sys.meta_path, sys.path_hooks)]
        if IS_CPYTHON and '_warnings' in modules:
            filters = modules['_warnings'].filters
            self.containers += [(filters, filters[:]), with_copy(modules['_warnings'].once_registry)]
        if IS_CPYTHON and 'encodings' in modules:
            # Only the collector can show the list that _codecs.register() adds to.
            self.containers += [(items, items[:]) for items in gc.get_referrers(modules['encodings'].search_function)
                                if type(items) is list]
        self.modules = dict(modules)
        self.dropped = []
        self.natives = {}
        self.dicts = self.copy_dicts()
        self.settings = self.read_settings()

    @staticmethod
    def read_settings():
        if IS_CPYTHON:
            return (sys.getrecursionlimit(), sys.getcheckinterval(), sys.getdefaultencoding(), gc.isenabled(),
                    gc.get_threshold(), gc.get_debug(), len(gc.garbage), stdout.closed, stderr.closed, has_set_csv())

    def copy_dicts(self):
        # An import that catches an exception deletes sys.exc_value, which is None after every program.
        exc_clear()
        return [with_copy(vars(module)) for name, module in self.modules.items()
                if isinstance(module, Module) and module is not worker and name not in self.natives]

    def adopt_imports(self):
        """Keeps codecs and native modules for later programs. Any other module will be imported again."""
        for name in [name for name in modules if name not in self.modules]:
            if not name.startswith('encodings.'):
                # A module that dies clears its globals, which native code may still use.
                self.dropped.append(modules.pop(name))
                if name not in HOST_MODULES and is_native(name, self.dropped[-1]):
                    # The program may have patched that one. CPython makes this one from a copy that it has kept.
                    self.natives[name] = with_copy(vars(__import__(name)))
            if name in modules:
                self.modules[name] = modules[name]
        self.dicts = self.copy_dicts()
        return len(self.dropped) < MOST_DROPPED

    def is_intact(self, source):
        imported = len(modules) != len(self.modules)
        # To check every native module, or to search all of the source for each, takes a tenth of a program's time.
        imports = import_lines(source)
        named = [self.natives[name] for name in self.natives if name in imports] if imports else []
        for current, saved in self.dicts + self.containers + named:
            # Importing a codec adds it to its package.
            if current != saved and not (imported and current is getattr(modules.get('encodings'), '__dict__', None)):
                return False
        if 'thread' in modules and len(sys._current_frames()) > 1:
            return False
        return (self.read_settings() == self.settings and (not imported or self.adopt_imports()) and
                modules == self.modules)


class ForkServer(object):
    """Replaces a worker that is tainted or has crashed, in far less time than the interpreter takes to start."""
    FAULTS = {4: 'SIGILL', 5: 'SIGTRAP', 6: 'SIGABRT', 7: 'SIGBUS', 8: 'SIGFPE', 11: 'SIGSEGV', 31: 'SIGSYS'}

    def __init__(self, state):
        self.state = state
        self.posix = __import__('posix')
        del modules['posix']
        self.farewell = None

    def serve(self, replies):
        """Returns in each new worker, and never in the server."""
        while True:
            reading, self.farewell = self.posix.pipe()
            worker_id = self.posix.fork()
            self.posix.close(self.farewell if worker_id else reading)
            if not worker_id:
                return
            signal = self.posix.waitpid(worker_id, 0)[1] & 127
            names = self.posix.read(reading, 1 << 16).split()
            self.posix.close(reading)
            if signal in self.FAULTS and not names:
                reply(replies, [0, SOUND, CRASHED, 128 + signal], note='was killed by ' + self.FAULTS[signal])
            elif signal or not names:
                self.posix._exit(1)
            for name in names:
                if name not in modules:
                    __import__(name)
            self.state.adopt_imports()

    def replace_worker(self):
        """The server loads the native modules that this worker has, so that later workers need not."""
        natives = [name for name, module in modules.items() if isinstance(name, str) and is_native(name, module)]
        self.posix.write(self.farewell, ' '.join(['sys'] + natives))
        self.posix._exit(0)


def describe(error):
    text = 'type: %s\n' % type(error).__name__
    if isinstance(error, SyntaxError):
        return text + 'line: %r\noffset: %r\nmessage: %r\n' % (error.lineno, error.offset, error.msg)
    return text + 'message: %r\n' % (error.args,)


def end_line():
    try:
        if sys.stdout.softspace:
            sys.stdout.softspace = 0
            sys.stdout.write('\n')
    except Exception:
        pass


def exit_status(error):
    code = getattr(error, 'code', error)
    if code is None or isinstance(code, (int, long)):
        return (code or 0) & 255
    print >>sys.stderr, code
    return 1


def report(kind, error, traceback):
    exc_clear()
    end_line()
    if isinstance(error, SystemExit):
        return exit_status(error), True
    while traceback and traceback.tb_frame.f_globals is globals():
        traceback = traceback.tb_next
    sys.last_type, sys.last_value, sys.last_traceback = kind, error, traceback
    sys.excepthook(kind, error, traceback)
    return 1, False


def call(function, *arguments):
    """Deals with an exception as the interpreter does at its top. Returns the status, and whether to exit."""
    try:
        function(*arguments)
        return 0, False
    except:
        # The traceback holds this frame, so a local variable must not hold the traceback.
        return report(*exc_info())


def tear_down(names):
    collector.collect(0)
    for name in LAST_EXCEPTION:
        if hasattr(sys, name):
            delattr(sys, name)
    vars(__builtin__).pop('_', None)
    sys.stdout, sys.stderr = stdout, stderr
    keys = [key for key in names if isinstance(key, str) and key != '__builtins__']
    for key in [key for key in keys if key[:1] == '_' and key[1:2] != '_'] + keys:
        names[key] = None


def run(code, reads_limit):
    """A program can have either a script's recursion limit or a script's room to recurse, which is the default."""
    main = modules['__main__'] = Module('__main__')
    names = vars(main)
    names.update(__builtins__=__builtin__, __package__=None)
    names['__file__'] = NAME
    setrecursionlimit(getrecursionlimit() - DEPTH * reads_limit)
    status, exiting = call(eval, code, names)
    settrace(None)
    setprofile(None)
    setrecursionlimit(min(getrecursionlimit() + DEPTH * reads_limit, HIGHEST_LIMIT))
    end_line()
    if not exiting:
        names.pop('__file__', None)
    if hasattr(sys, 'exitfunc'):
        function = sys.exitfunc
        del sys.exitfunc
        last_status, exiting = call(function)
        status = last_status if exiting else status
        del function
        end_line()
    tear_down(names)
    # A real exit frees no more than this, so what the rest prints is dropped.
    sys.stdout = sys.stderr = Discard()
    modules['__main__'] = worker
    del main, names
    exc_clear()
    collector.collect(1)
    sys.stdout, sys.stderr = stdout, stderr
    stdout.softspace = stderr.softspace = 0
    return status


def prepare(action, source):
    """Returns the syntax verdict, the marshalled code and the code."""
    if action == 'm':
        return '', '', loads(source)
    try:
        code = compile(source, NAME, 'exec', 0, True)
    except Exception as error:
        return describe(error), '', None
    try:
        return '', dumps(code) if action != 'p' else '', code
    except ValueError:
        return '', '', code


def reply(replies, numbers, note='', syntax='', marshalled=''):
    parts = ['', note, syntax, marshalled, '', '']
    replies.write(' '.join(['%d' % number for number in numbers + [0] + map(len, parts)]) + '\n' + ''.join(parts))
    replies.flush()


def serve(requests, replies):
    state = State()
    server = IS_CPYTHON and ForkServer(state)
    if server:
        server.serve(replies)
    for header in iter(requests.readline, ''):
        fields = map(int, header.split())
        serial, action, source = fields[0], chr(fields[1]), requests.read(fields[-1])
        syntax, marshalled, code = prepare(action, source)
        status = run(code, 'getrecursionlimit' in source) if code and action in 'rm' else 0
        exc_clear()
        is_exposed = not HOST_MODULES.isdisjoint(modules)
        is_intact = state.is_intact(source)
        # What a program did to the host would outlast the worker.
        is_replaced = server and not is_intact and not is_exposed
        health = TAINTED if not (is_intact or is_replaced) else EXPOSED if is_exposed else SOUND
        stdout.flush()
        stderr.flush()
        reply(replies, [serial, health, FINISHED, status], '', syntax, marshalled)
        if is_replaced:
            server.replace_worker()


worker = modules['__main__']
collector = Collector()
sys.argv[:] = [NAME]
setrecursionlimit(getrecursionlimit() + DEPTH)
serve(open('/dev/fd/3', 'rb'), open('/dev/fd/4', 'wb', REPLY_BUFFER))
