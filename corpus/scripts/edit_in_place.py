import errno
import fileinput
import os
import sys
import tempfile

handle, path = tempfile.mkstemp(suffix='.conf')
with os.fdopen(handle, 'w') as target:
    target.writelines(['# servers\n', 'primary old.example\n', '\n', 'backup old.example\n', 'port 22\n'])

changed = 0
for line in fileinput.input(path, inplace=True):
    changed += 'old.' in line
    if line.strip():
        sys.stdout.write(line.replace('old.', 'new.'))

print changed, 'lines changed'
with open(path) as source:
    for number, line in enumerate(source, 1):
        print number, line,
os.remove(path)
try:
    open(path)
except IOError as error:
    print 'gone:', errno.errorcode[error.errno], error.strerror
