# Finding and loading modules by hand.
import imp, marshal, os, sys

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error

def write(name, data):
    with open(name, 'wb') as stream:
        stream.write(data)
    return name

def load(function, *args):
    sys.modules.pop(args[0], None)
    attempt(lambda: sorted(item for item in vars(function(*args)).items() if item[0] != '__builtins__'))

sys.dont_write_bytecode = True
os.makedirs('place/pack')
os.mkdir('place/empty')
write('place/pack/__init__.py', 'x = 1')
write('place/source.py', 'first = 1\nsecond = 2\n')
write('place/built.pyc', imp.get_magic() + 'time' + marshal.dumps(compile('x = 3', 'origin', 'exec')))

for name in 'source', 'built', 'pack':
    stream, path, description = imp.find_module(name, ['absent', 'place'])
    print stream and (stream.name, stream.mode, stream.tell()), path, description
    load(imp.load_module, name, stream, path, description)
    print stream and stream.closed
attempt(imp.find_module, 'absent', ['place'])
attempt(imp.find_module, 'source', 'place')

load(imp.load_source, 'a', 'place/source.py')
load(imp.load_source, 'a', 'place/absent.py')
load(imp.load_source, 'a', 'another name', open('place/source.py'))
load(imp.load_compiled, 'b', 'place/built.pyc')
load(imp.load_compiled, 'b', 'place/source.py')
load(imp.load_compiled, 'b', 'another name', open('place/built.pyc', 'rb'))
load(imp.load_package, 'c', 'place/pack')
load(imp.load_package, 'c', 'place/empty')
closed = open('place/source.py')
closed.close()
load(imp.load_source, 'd', 'place/source.py', closed)
for kind in imp.PY_SOURCE, imp.PY_COMPILED, imp.PY_FROZEN, imp.C_BUILTIN, imp.PY_RESOURCE, 99:
    load(imp.load_module, 'e', None, '', ('', '', kind))
for mode in 'w', 'r+', 'U':
    load(imp.load_module, 'f', open('place/source.py'), 'place/source.py', ('.py', mode, imp.PY_SOURCE))

for path in '', 'place', 'place/source.py', 'absent':
    attempt(lambda: imp.NullImporter(path).find_module('name'))
