# Modules and packages in folders, and the bytecode that is kept beside them.
import imp, marshal, os, struct, sys, warnings

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error

def write(name, data):
    with open(name, 'wb') as stream:
        stream.write(data)
    return name

def compiled(source, stamp, magic=imp.get_magic()):
    return magic + struct.pack('<I', stamp) + marshal.dumps(compile(source, 'elsewhere.py', 'exec'))

def again(name):
    sys.modules.pop(name, None)
    module = __import__(name, fromlist=['x'])
    return module.x, module.__file__, module.__package__

os.makedirs('place/pack/inner')
os.mkdir('place/bare')
sys.path[:0] = [None, 'nul\0', 'n' * 5000, 'absent', u'place']
sys.dont_write_bytecode = False

write('place/plain.py', 'def f():\r\n  return lambda: 0\r\nx = f().func_code.co_filename')
stamp = int(os.path.getmtime('place/plain.py'))
attempt(again, 'plain')
cache = open('place/plain.pyc', 'rb').read()
print cache[:8] == imp.get_magic() + struct.pack('<I', stamp), marshal.loads(cache[8:]).co_names
print sorted(os.listdir('place'))
attempt(again, 'plain')

NESTED = 'def f():\n  return lambda: 0\nx = "cached", f().func_code.co_filename'
for data in (compiled(NESTED, stamp), compiled(NESTED, stamp + 1), compiled(NESTED, stamp, 'none'), cache[:7], cache[:8],
             cache[:20], cache[:8] + marshal.dumps(1), ''):
    write('place/plain.pyc', data)
    attempt(again, 'plain')
    print open('place/plain.pyc', 'rb').read() == cache

for data in compiled('x = 1', 5), compiled('', 5, 'none'), cache[:8] + marshal.dumps(()), cache[:8], 'ab':
    write('place/alone.pyc', data)
    attempt(again, 'alone')

class Refuses(object):
    def __nonzero__(self):
        raise KeyError('flag')

for index, flag in enumerate([True, 0, [1], Refuses()]):
    sys.dont_write_bytecode = flag
    write('place/flag%d.py' % index, 'x = 1')
    attempt(again, 'flag%d' % index)
    print os.path.exists('place/flag%d.pyc' % index)
sys.dont_write_bytecode = True

write('place/pack/__init__.py', 'x = __path__, __name__; __all__ = ["one"]')
write('place/pack/one.py', 'from . import two; import two as same; x = two is same')
write('place/pack/two.py', 'from .inner import deep; x = deep.x')
write('place/pack/inner/__init__.pyc', compiled('x = __file__', 0))
write('place/pack/inner/deep.py', 'from .. import x')
write('place/pack/wrong.py', 'x = (')
write('place/pack/fails.py', 'x = 1 / 0')
write('place/pack/vanishes.py', 'import sys; del sys.modules[__name__]')
for name in 'one two inner inner.deep wrong fails vanishes absent'.split():
    attempt(again, 'pack.' + name)
print sorted(name for name in sys.modules if name.startswith('pack'))
write('place/pack/one.py', 'x = "new", x')
attempt(lambda: reload(sys.modules['pack.one']).x)

warnings.simplefilter('error')
attempt(again, 'bare')
warnings.simplefilter('ignore')
attempt(again, 'bare')
write('place/bare.py', 'x = "beside the folder"')
attempt(again, 'bare')
attempt(again, 'n' * 5000)

for name in 'path', 'meta_path', 'path_hooks', 'path_importer_cache':
    kept = getattr(sys, name)
    setattr(sys, name, ())
    attempt(again, 'absent')
    setattr(sys, name, kept)
