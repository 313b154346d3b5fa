# Modules, packages and data in zip files, whole and damaged.
import imp, marshal, os, struct, sys, time, zipfile, zipimport

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error



WHEN = (2001, 2, 3, 4, 5, 6)

def compiled(source, age=0, magic=imp.get_magic()):
    stamp = int(time.mktime(WHEN + (0, 0, -1))) + age
    return magic + struct.pack('<I', stamp) + marshal.dumps(compile(source, 'origin', 'exec'))

def write(name, data):
    with open(name, 'wb') as stream:
        stream.write(data)
    return name

with zipfile.ZipFile('a.zip', 'w') as archive:
    for name, data in [('plain.py', 'x = 1\r\ny = """\r"""'), ('pack/__init__.py', 'x = __path__'), ('pack/sub.py', 'x = 2'),
                       ('fresh.py', 'x = "source"'), ('fresh.pyc', compiled('x = "bytecode"', 1)),
                       ('stale.py', 'x = "source"'), ('stale.pyc', compiled('x = "bytecode"', 2)),
                       ('alien.pyc', compiled('', magic='none')), ('short.pyc', 'short'), ('only.pyo', compiled('x = 3')),
                       ('number.pyc', compiled('')[:8] + marshal.dumps(1)), ('wrong.py', 'x ='), ('fails.py', '1 / 0')]:
        archive.writestr(zipfile.ZipInfo(name, WHEN), data, zipfile.ZIP_DEFLATED if 'a' in name else zipfile.ZIP_STORED)

print sys.path_hooks
sys.path.insert(0, 'a.zip')
importer = zipimport.zipimporter('a.zip')
for name in 'plain pack pack.sub fresh stale alien short only number wrong fails absent'.split():
    attempt(lambda: (lambda m: (m.x, m.__file__, m.__loader__))(__import__(name, fromlist=['x'])))
    print name in sys.modules, importer.find_module(name) is importer
    for method in importer.is_package, importer.get_source, importer.get_filename:
        attempt(method, name)
print repr(sys.modules['plain'].y), importer.get_code('plain').co_filename, importer._files['plain.py']
for path in 'plain.py', 'a.zip/pack/sub.py', 'a.zip/absent', None:
    attempt(importer.get_data, path)
attempt(importer.find_module, 'n' * 5000)
for path in 'a.zip/', 'a.zip/pack', 'a.zip/pack/', 'a.zip//x/y', '', '.', 'absent/a.zip', 'n' * 5000:
    attempt(lambda: (lambda i: (i, i.archive, i.prefix))(zipimport.zipimporter(path)))
print zipimport._zip_directory_cache['a.zip'] is importer._files

entry = importer._files['plain.py']
for index, value in (0, 1), (1, 0), (2, -1), (2, 10 ** 6), (4, -1), (4, 1), (4, 10 ** 6), (7, 'a'):
    importer._files['changed'] = entry[:index] + (value,) + entry[index + 1:]
    attempt(importer.get_data, 'changed')
for value in (), None:
    importer._files['changed'] = value
    attempt(importer.get_data, 'changed')

whole = open('a.zip', 'rb').read()
first = whole.index('PK\1\2')
def patched(at, data):
    return whole[:at] + data + whole[at:][len(data):]
for data in ('', 'x' * 22, '#!prefix\n' + whole, whole + 'x', patched(-10, '\xff\xff'), patched(-6, '\xff\xff'),
             patched(-6, struct.pack('<H', first + 1)), patched(-10, '\0\0'), patched(first + 42, '\xff\xff'),
             patched(first + 28, '\xff\x0f'), patched(first + 30, '\xff\x0f'), patched(first, 'no')):
    zipimport._zip_directory_cache.clear()
    attempt(lambda: zipimport.zipimporter(write('b.zip', data)).get_data('plain.py'))
os.remove('a.zip')
os.remove('b.zip')
attempt(importer.get_data, 'plain.py')
