# Becomes the sitecustomize of a fresh process, to change or watch a run before its script starts. The words of
# PY27FUZZ_HOOK say how; the first is the variant. It then removes its own traces, as far as it can.
import sys
import os

EVENT_FD, HIDDEN_FD = 4, 900
SHORTEST_MESSAGE = 8  # anything shorter is more likely a key or a value
RAISE_VARARGS = chr(130)

words = os.environ.pop('PY27FUZZ_HOOK').split()
variant = int(words.pop(0))
own_folder, _, other_folders = os.environ.pop('PYTHONPATH').partition(':')
sys.path.remove(own_folder)
if other_folders:
    os.environ['PYTHONPATH'] = other_folders
os.environ.pop('PYTHONHASHSEED', None)
logged = set()


def open_log():
    os.dup2(EVENT_FD, HIDDEN_FD)
    os.closerange(3, EVENT_FD + 1)


def log(line, write=os.write):
    if line not in logged and '\n' not in line:
        logged.add(line)
        write(HIDDEN_FD, line + '\n')


def watch_finder(watch):
    """imp.find_module() tells whether there is a module without importing it."""
    import imp
    real_find = imp.find_module

    def find_module(name, *rest):
        found = real_find(name, *rest)
        if found[2][2] in (imp.C_BUILTIN, imp.C_EXTENSION):
            watch(name)
        return found
    imp.find_module = find_module


def hide(name):
    def refuse(wanted):
        if wanted == name:
            raise ImportError('No module named ' + name)
    watch_finder(refuse)
    sys.modules[name] = None


def is_in_library(frame, library=os.path.dirname(os.__file__)):
    return frame.f_code.co_filename.startswith(library)


def origin_of(name):
    path = getattr(sys.modules.get(name), '__file__', '')
    if name in sys.builtin_module_names or path.endswith('.so'):
        return 'native'
    return 'added' if '/site-packages/' in path or '/dist-packages/' in path else 'plain'


def log_imports():
    import __builtin__
    real_import = __builtin__.__import__

    def logging_import(name, *rest, **keywords):
        top = str(name).partition('.')[0]
        try:
            module = real_import(name, *rest, **keywords)
        except ImportError:
            if is_in_library(sys._getframe(1)):
                if not sys.modules.get(top):
                    log('spared ' + top)
            elif top not in sys.modules:
                log('absent ' + top)
            raise
        log(origin_of(top) + ' ' + top)
        return module
    open_log()
    watch_finder(lambda name: log('native ' + name))
    __builtin__.__import__ = logging_import


def log_messages():
    def trace(frame, event, argument):
        if event == 'exception' and frame.f_code.co_code[frame.f_lasti] != RAISE_VARARGS:
            kind, error = argument[:2]
            # The interpreter's own exceptions are mostly not instances yet, and the program's are.
            if isinstance(error, str) and len(error) >= SHORTEST_MESSAGE and kind is not KeyError:
                log('message ' + error)
                log('quoted ' + repr(error))
        return trace
    open_log()
    sys.settrace(trace)


def perturb_collector():
    import gc
    gc.set_threshold(0)


def perturb_traceback():
    sys.tracebacklimit = 0


class OtherTraceback(object):
    """Has a frame with no source in the place of each one of the library's."""
    def __init__(self, real):
        self.real, self.tb_frame, self.tb_lineno = real, real.tb_frame, real.tb_lineno
        if is_in_library(real.tb_frame):
            self.tb_frame, self.tb_lineno = sys._getframe(), 0
    tb_next = property(lambda self: self.real.tb_next and OtherTraceback(self.real.tb_next))


def perturb_library_frames():
    import traceback

    def wrap(real):
        return lambda tb, *rest, **keywords: real(tb and OtherTraceback(tb), *rest, **keywords)
    traceback.print_tb, traceback.extract_tb = wrap(traceback.print_tb), wrap(traceback.extract_tb)


def perturb_clock():
    import time
    from _functools import partial

    def skew(module, name, change):
        real, calls = getattr(module, name), []

        def skewed():
            calls.append(None)
            return change(real(), len(calls) * (1.37 + 61 * variant))
        # A function would turn into a method when a class takes it.
        setattr(module, name, partial(skewed))

    def default(name, count, now):
        real = getattr(time, name)
        setattr(time, name, partial(lambda *given: real(*given + (now(),) if len(given) == count else given)))
    for name in 'ctime', 'gmtime', 'localtime':
        default(name, 0, lambda: time.time())
    default('asctime', 0, time.localtime)
    default('strftime', 1, time.localtime)
    skew(time, 'time', lambda now, drift: now + drift)
    skew(time, 'clock', lambda now, drift: now + drift)
    skew(os, 'times', lambda times, drift: tuple([now + drift for now in times]))


class VersionInfo(tuple):
    major, minor, micro, releaselevel, serial = [property(lambda self, i=i: self[i]) for i in range(5)]


def decline(path):
    raise ImportError


def perturb_version():
    micro, compiler = [(0, ' [Other]'), (99, '\n[PyPy 0.0.0 with\nOther]')][variant % 2]
    # A distributor who adds words to it also teaches `platform` to read them, or even to require them.
    form = '2.7.%d %%s(other, Jan 1 2001, 00:00:00)%s' % (micro, compiler)
    distributor = '' if 'PyPy' in compiler else sys.version.partition('(')[0].partition(' ')[2]
    sys.version = form % distributor
    if variant == 2:
        import platform
        parsed = platform._sys_version()
        sys.version = form % ('' if distributor else '| packaged by another | ')
        platform._sys_version = lambda *given: parsed
    sys.version_info = VersionInfo((2, 7, micro, 'final', 42))
    sys.hexversion = 0x020700f0 + (micro << 8)
    sys.subversion = sys._git = sys._mercurial = ('Other', 'other', 'other')
    sys.copyright = 'Other' + compiler


def perturb_native_modules():
    """Whether a module is built in or is a shared object is up to the build."""
    import imp
    real_find, real_load, descriptions = imp.find_module, imp.load_module, [('.so', 'rb', 3), ('', '', 6)]

    def find_module(name, path=None):
        found = real_find(name, path)
        if path is not None or found[2] not in descriptions:
            return found
        if found[0]:
            return None, name, descriptions[1]
        return open(os.devnull, 'rb'), '/other/%s.so' % name, descriptions[0]

    def load_module(name, file, path, description):
        if [known for known in descriptions if known is description]:
            return real_load(name, *real_find(name))
        return real_load(name, file, path, description)
    imp.find_module, imp.load_module = find_module, load_module
    sys.builtin_module_names = ('0other', '__builtin__', 'posix', 'sys', '~other')


def perturb_build_variables():
    import sysconfig
    for variables in sysconfig.get_config_vars(), getattr(sys.modules.get('_sysconfigdata'), 'build_time_vars', {}):
        for name, value in variables.items():
            variables[name] = value + 1 if isinstance(value, int) else '/other'


class OtherHash(object):
    name = 'other'

    def __init__(self, real):
        self.real = real

    def __getattr__(self, name):
        return getattr(self.real, name)

    def copy(self):
        return OtherHash(self.real.copy())


def perturb_hashlib():
    """With OpenSSL it has more algorithms, and other names for its own. Their digests are the same."""
    import hashlib
    from _functools import partial
    real_new, known = hashlib.new, hashlib.algorithms

    def new(name, *rest, **keywords):
        return OtherHash(real_new(name.lower() if name.lower() in known else 'md5', *rest, **keywords))
    for name in known:
        setattr(hashlib, name, partial(new, name))
    hashlib.new, hashlib.algorithms_available = new, set(known + ('0other', '~other'))


def perturb_library_versions():
    """Those of the C libraries under native modules."""
    numbers = 7 + variant, 10 ** variant, 3 + variant
    text = ['%d.%d.%d' % numbers, 'other', "it's"][variant]
    features = [('Other', variant)] * variant
    for name, values in [('zlib', dict(ZLIB_VERSION=text)),
                         ('pyexpat', dict(EXPAT_VERSION=text, version_info=numbers, features=features))]:
        try:
            vars(__import__(name)).update(values)
        except ImportError:
            pass


def respell(path):
    """Names the same file in another way. The last variant's way survives os.path.normpath()."""
    if not path.startswith('/'):
        return path
    return '/proc/self/root' + path if variant == 2 else path.replace('/', '/./')


def perturb_installation():
    perturb_version()
    perturb_native_modules()
    perturb_library_versions()
    if variant == 2:
        perturb_build_variables()
        perturb_hashlib()
    sys.executable = '/proc/self/exe' if variant else respell(sys.executable)
    sys.prefix, sys.exec_prefix = [respell(path) + '/.' for path in sys.prefix, sys.exec_prefix]
    sys.modules['site'].PREFIXES = [sys.prefix, '/~other']
    sys.path_hooks[:0] = [decline] * (2 * variant)
    sys.path[:] = ['/0other'] * variant + map(respell, sys.path) + ['/~other']
    for module in sys.modules.values():
        if hasattr(module, '__file__'):
            module.__file__ = respell(module.__file__).rstrip('c') + 'c' * (variant % 2)
    for name in '0other', '~other':
        sys.modules[name] = vars(sys)[name] = type(sys)(name)
    # A wrapper script adds variables of its shell's.
    for name in '0OTHER', 'PWD', 'OLDPWD', 'SHLVL', '_', '~OTHER':
        os.environ[name] = 'other'
    os.environ.update((name, '') for name in os.environ.keys() if name.endswith('SAN_OPTIONS'))
    os.environ['PATH'] = '/0other:%s:/~other' % os.environ.get('PATH', '')


def perturb_word_size():
    sys.maxint = sys.maxsize = 2 ** 31 - 1
    sys.maxunicode = 0xffff


for word in words:
    globals()[word.partition('=')[0]](*word.split('=')[1:])
