import hashlib
import os
import shutil
import tempfile


def digest(path):
    summer = hashlib.sha256()
    with open(path, 'rb') as source:
        for block in iter(lambda: source.read(4096), ''):
            summer.update(block)
    return summer.hexdigest()


folder = tempfile.mkdtemp()
try:
    for name, text in [('a.txt', 'alpha\n'), ('b.txt', 'beta\n' * 3000), ('c.txt', 'alpha\n'), ('empty', '')]:
        with open(os.path.join(folder, name), 'wb') as target:
            target.write(text)
    seen = {}
    for name in sorted(os.listdir(folder)):
        value = digest(os.path.join(folder, name))
        print value[:32], name
        if value in seen:
            print '  same as', seen[value]
        seen.setdefault(value, name)
finally:
    shutil.rmtree(folder)
