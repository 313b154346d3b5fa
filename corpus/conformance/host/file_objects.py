# The built-in file: its modes, its position, and the ends of its lines.
import os, select, warnings, weakref

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error

def write(name, data):
    with open(name, 'wb') as stream:
        stream.write(data)
    return name

write('data', '')
for mode in '', 'x', 'b', 'r', 'w', 'a', 'U', 'rU', 'Ur', 'U+', 'Ub', 'wU', 'Uw', 'aU', 'r+b':
    attempt(lambda: open('data', mode).mode)
for name in '.', 'absent', u'absent', 'nul\0', None:
    attempt(open, name)

stream = open(write('data', 'a\r\nb\rc\nd\r'), 'U')
for i in range(5):
    print repr(stream.readline()), stream.newlines, stream.tell(), stream.newlines
stream.seek(0)
print repr(stream.read(2)), stream.tell(), repr(stream.read(2)), stream.tell(), repr(stream.read())

stream = open(write('data', 'one\ntwo\nthree\n'), 'r+')
print repr(next(stream))
for method, args in ('read', ()), ('readline', ()), ('readlines', ()), ('readinto', (bytearray(1),)):
    attempt(getattr(stream, method), *args)
for args in (2,), (1, 1), (-2, os.SEEK_END), (-1,), (0, 9), ('1',), (2 ** 63,), (5L,):
    attempt(stream.seek, *args)
    print stream.tell()
warnings.simplefilter('error')
attempt(stream.seek, 1.5)
warnings.simplefilter('ignore')
attempt(stream.seek, 6.5)
for args in (), (9,), (2L,), (0,), (-1,), (None,):
    attempt(stream.truncate, *args)
    print stream.tell(), os.path.getsize('data')

closed = open('data')
closed.close()
for stream in open('data'), open('data', 'a'), closed:
    for method, args in [('read', ()), ('readline', ()), ('readlines', ()), ('next', ()), ('write', ('x',)),
                         ('writelines', (['y'],)), ('truncate', (1,)), ('seek', (0,)), ('tell', ()), ('isatty', ())]:
        attempt(getattr(stream, method), *args)

for size in 0, 1, 2, 4096:
    stream = open('data', 'w', size)
    for piece in 'a', '\n':
        stream.write(piece)
        print size == 2 or os.path.getsize('data'),
    print
for value in 1, -1, 0, 'a':
    attempt(setattr, stream, 'softspace', value)
    print stream.softspace
attempt(delattr, stream, 'softspace')
stream.write('kept')
watcher = weakref.ref(stream)
del stream
print watcher(), repr(open('data').read())

reading, writing = os.pipe()
pipe = os.fdopen(reading)
attempt(pipe.tell)
attempt(pipe.seek, 0)
class Numbered(object):
    def __init__(self, number):
        self.fileno = lambda: number
for holder in Numbered(writing), Numbered('1'), Numbered(-1), Numbered(2 ** 31), Numbered(2 ** 63), None:
    attempt(lambda: len(select.select([], [holder], [], 0)[1]))
