# io.FileIO, and the layers that io.open puts on it.
import io, os

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error

for mode in 'w', 'r', 'a', 'w+', 'r+', 'a+', 'rb', 'br', '', 'b', '+', 'rw', 'r++', 'rt', 'x':
    attempt(lambda: (lambda f: (f, f.mode, f.closefd, f.readable(), f.writable(), f.seekable(), f.isatty()))(
        io.FileIO('data', mode)))

raw = io.FileIO(u'data', 'w+')
print raw.write('0123456789'), raw.write(bytearray('ab')), raw.tell()
for args in (2,), (1, 1), (-1, 2), (20,), (-1,), (0, 9), (3,):
    attempt(raw.seek, *args)
room = bytearray(2)
print repr(raw.read(1)), raw.readinto(room), room, repr(raw.read(0))
for args in (), (None,), (9,), (4L,), (0,), (-1,), ('1',):
    attempt(raw.truncate, *args)
    print raw.tell(), os.path.getsize('data')
raw.seek(0)
raw.write('x' * 70000)
for start in 0, 1, 69999, 70000, 70001:
    raw.seek(start)
    print len(raw.readall()), len(raw.read()), len(raw.read(None))
print io.FileIO('data', 'a').tell(), io.FileIO('data', 'a+').tell(), io.FileIO('data', 'r+').tell()

closed = io.FileIO('data')
closed.close()
for stream in io.FileIO('data'), io.FileIO('data', 'a'), closed:
    print stream
    for method, args in [('read', (1,)), ('readinto', (room,)), ('write', ('y',)), ('truncate', (70001,)),
                         ('seek', (1,)), ('tell', ()), ('seekable', ()), ('isatty', ())]:
        attempt(getattr(stream, method), *args)

attempt(io.FileIO, 'absent')
attempt(io.FileIO, '.')
attempt(io.FileIO, 'nul\0')
attempt(io.FileIO, 'data', closefd=False)
class Number(object):
    def __init__(self, value):
        self.value = value
    def __int__(self):
        return 999 / self.value
for name in -1, 999, 2 ** 31, 2 ** 64, 1.0, 1j, None, Number(1), Number(-1), Number(0), buffer('absent'), bytearray('absent'), u'nul\0':
    attempt(io.FileIO, name)
    attempt(io.FileIO, name, 'z')
for first in 'r', 'w', 'a':
    for second in 'r', 'w', 'a', 'z':
        twice = io.FileIO('other', first) if first != 'r' else io.FileIO('data')
        attempt(twice.__init__, 'other' if second != 'r' else 'data', second)
        print twice.mode, twice.closed or twice.tell()
os.dup2(os.open('data', os.O_RDONLY), 50)
borrowed = io.FileIO(50, closefd=False)
print borrowed, borrowed.closefd, borrowed.fileno()
del borrowed.name
print borrowed
borrowed.close()
owner = io.FileIO(50)
owner.__init__('data', 'a')
attempt(os.fstat, 50)
print owner

for mode, size in [('r', -1), ('rb', 0), ('r', 0), ('r', 1), ('w', 2), ('ab', 1), ('r+b', 5), ('U', -1), ('rtU', -1),
                   ('rr', -1), ('z', -1), ('wU', -1), ('tb', -1), ('rw', -1), ('b', -1), ('a+', -1)]:
    attempt(lambda: (lambda f: (type(f).__name__, f.mode, getattr(f, 'line_buffering', None)))(
        io.open('data', mode, size, *(() if 'b' in mode else ('ascii',)))))
for keyword in 'encoding', 'errors', 'newline':
    attempt(io.open, 'data', 'rb', **{keyword: ''})
attempt(io.open, [])

with io.open('data', 'w+b', 4) as buffered:
    for piece in 'a', 'bcdefghij', 'k':
        print buffered.write(piece), os.path.getsize('data')
    buffered.seek(1)
    print buffered.read(2), buffered.peek(), buffered.read(7), buffered.read1(9), buffered.tell()
