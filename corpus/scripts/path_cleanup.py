import fnmatch
import os.path

PATHS = ['/var/log/../tmp/./app.log', '/var/tmp/photos//IMG_01.JPG', '/var/tmp/src/main.py',
         '/var/tmp/src/main.pyc', '/var/tmp/archive.tar.gz', '/var/tmp/.hidden']
IGNORED = ['*.pyc', '.*']


def is_ignored(path):
    return any(fnmatch.fnmatch(os.path.basename(path), pattern) for pattern in IGNORED)


paths = map(os.path.normpath, PATHS)
top = os.path.dirname(os.path.commonprefix(paths))
print 'below', top
for path in paths:
    if is_ignored(path):
        print 'ignored', path
    else:
        stem, extension = os.path.splitext(os.path.relpath(path, top))
        print '%-20s %s' % (stem, extension.lower())
