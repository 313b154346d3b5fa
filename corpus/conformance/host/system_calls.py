# Edges of posix, select, fcntl and _locale.
import _locale, fcntl, gc, posix, select, sys

def show(call, *args):
    try:
        print repr(call(*args))
    except Exception as error:
        print type(error).__name__, error

missing = '/nonexistent'
show(posix.execv, missing, [])
show(posix.execv, missing, [u'a', 1])
show(posix.execv, missing, ['a\0'])
show(posix.execve, missing, [], {})
show(posix.execve, missing, 3, 3)
show(posix.execve, missing, [1], 3)
show(posix.execve, missing, [u'a'], {'a': u'\xe9'})
show(posix.execve, missing, ['a'], {'a': '\0'})
try:
    posix.execv(missing, [u'\xe9'])
except (OSError, TypeError) as error:
    print isinstance(error, OSError) == bool(u'\xe9'.encode(sys.getfilesystemencoding(), 'ignore'))
for mode in 'x', 'r+', '':
    show(posix.popen, 'true', mode)

reader, writer = posix.pipe()
posix.write(writer, 'x')
show(fcntl.fcntl, reader, fcntl.F_GETFD, u'abc')
print select.select([reader], [], [], 1e13) == ([reader], [], [])
show(select.select, [reader], [], [], 1e30)

class Plain(object):
    def fileno(self):
        return reader

class Meddling(object):
    def fileno(self):
        for found in gc.get_referrers(plain):
            if type(found) is list and found is not files:
                found.extend([0] * 500)
        return reader

plain = Plain()
files = [plain, Meddling()]
print select.select(files, [], [], 0)[0] == files

show(_locale.strcoll, u'\xe9', 'a')
show(_locale.strcoll, 'a', 2)
_locale.setlocale(_locale.LC_ALL, 'C')
try:
    _locale.setlocale(_locale.LC_CTYPE, 'C.UTF-8')
except _locale.Error:
    pass
saved = _locale.setlocale(_locale.LC_ALL)
print _locale.setlocale(_locale.LC_ALL, 'C')
print _locale.setlocale(_locale.LC_ALL, saved) == saved, _locale.setlocale(_locale.LC_TIME)
