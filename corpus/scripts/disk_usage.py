import os
import shutil
import tempfile

FILES = {'README': 120, 'src/main.c': 4000, 'src/util.c': 1500, 'src/old/junk.o': 9000, 'doc/guide.txt': 700}


def populate(root):
    for name, size in FILES.items():
        path = os.path.join(root, name)
        if not os.path.isdir(os.path.dirname(path)):
            os.makedirs(os.path.dirname(path))
        with open(path, 'w') as target:
            target.write('x' * size)


root = tempfile.mkdtemp(prefix='usage')
populate(root)
total = 0
for folder, subfolders, names in os.walk(root):
    subfolders.sort()
    size = sum(os.path.getsize(os.path.join(folder, name)) for name in names)
    total += size
    print '%6d %s (%d files)' % (size, os.path.relpath(folder, root), len(names))
print '%6d in all' % total
shutil.rmtree(root)
print 'cleaned up:', not os.path.exists(root)
