# How the name of a package is found, and what "import *" takes.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import imp, sys
def module(name, **names):
    made = sys.modules[name] = type(sys)(name)
    vars(made).update(names)
    return made
module('p', __path__=[], q=module('p.q', __path__=[]), __all__=['q', 1])
t(__import__, 'q', {'__package__': 1}, {}, [], 1)
t(__import__, 'q', {'__package__': ''}, {}, [], 1)
t(__import__, 'q', {'__package__': 'p' * 4097}, {}, [], 1)
t(__import__, 'q', {'__name__': 'p' * 4097, '__path__': []}, {}, [], 1)
t(__import__, 'q', {'__package__': 'absent'}, {}, [], 1)
t(__import__, 'sys', {'__package__': 'absent'})
t(__import__, 'q' * 4096)
t(__import__, 'q', {'__package__': 'p'}, {}, ['__name__'], 1)
t(__import__, '', {'__name__': 'p.q.r'}, {}, ['q'], 2)
t(__import__, '', {'__name__': 'p.q.r'}, {}, ['q'], 3)
sys.modules['p.sys'] = None
t(__import__, 'sys', {'__name__': 'p.r'})
print sys.modules['p.sys']
def star(source):
    sys.modules['m'], names = source, {}
    exec 'from m import *' in names
    return sorted(names)
t(star, module('m', a=1, _b=2))
t(star, module('m', a=1, __all__=['a', 'b']))
t(star, 1)
t(reload, module('absent.m'))
nameless = module('n')
del nameless.__name__
t(reload, nameless)
class Hook(object):
    def find_module(self, name, path=None):
        return self if name == 'hooked' else None
    def load_module(self, name):
        print name, name in sys.modules and reload(sys.modules[name])
        return sys.modules.get(name) or module(name)
sys.meta_path.append(Hook())
t(lambda: imp.reload(__import__('hooked')))
sys.meta_path.pop()
t(imp.get_magic)
t(imp.is_builtin, 'sys'), t(imp.is_builtin, 'gc'), t(imp.is_builtin, 'none')
t(imp.init_builtin, 'gc'), t(imp.init_builtin, 'none'), t(imp.init_builtin, 'sys')
t(imp.is_frozen, 'a'), t(imp.init_frozen, 'a'), t(imp.get_frozen_object, 'a')
t(imp.acquire_lock), t(imp.lock_held), t(imp.release_lock), t(imp.release_lock)
t(lambda: sorted(vars(imp.new_module('a'))))
import __future__, errno
print __future__.division.getOptionalRelease(), errno.ENOENT, errno.errorcode[2]
for name in '_ast _codecs _io _json _sha _struct _symtable _weakref array cStringIO gc strop'.split():
    __import__(name)
# py27: each
