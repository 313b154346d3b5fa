# What native code reads from a file object or a path: arrays, marshalled values, programs and source lines.
import array, marshal, os, sys, time

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error

def write(name, data):
    with open(name, 'wb') as stream:
        stream.write(data)
    return name

numbers = array.array('h', [1, -2, 300])
with open('data', 'wb') as stream:
    numbers.tofile(stream)
    array.array('h').tofile(stream)
    stream.write('x')
for count in -1, 0, 1, 3, 4:
    attempt(numbers.fromfile, open('data', 'rb'), count)
    print numbers
attempt(numbers.tofile, open('data', 'rb'))
attempt(numbers.fromfile, open('data', 'ab'), 1)

with open('data', 'wb') as stream:
    for value in 1, '', 'x' * 20000, [u'\xe9', 2 ** 70]:
        print marshal.dump(value, stream), stream.tell()
with open('data', 'rb') as stream:
    for i in range(5):
        attempt(lambda: (repr(marshal.load(stream))[:40], stream.tell()))
attempt(marshal.load, open(write('data', marshal.dumps('abc')[:-1])))

write('script.py', 'skipped = 1\r\nvalue = 7 / 2, __name__')
for spaces in ({'__name__': 'a'},), ({'__name__': 'b'}, {}), ({'__name__': 'c'}, None), ({}, 1):
    attempt(lambda: (execfile('script.py', *spaces), (spaces[-1] or spaces[0])['value']))
for path in 'absent.py', '.', write('wrong.py', 'x = ('):
    attempt(execfile, path)
def run(stream):
    space = {'__name__': 'd'}
    exec stream in space
    return sorted(space), space['value']
stream = open('script.py')
stream.readline()
attempt(run, stream)
attempt(run, open('wrong.py'))

for coding, text in ('shift_jis', '\x82\xa0'), ('euc-kr', '\xb0\xa1'), ('gbk', '\xc4\xe3'):
    execfile(write('coded.py', '# coding: %s\nprint repr(u"%s"), repr("%s")\n' % (coding, text, text)))

os.mkdir('place')
write('place/lines.py', 'first\r\n \t second\r\n\r\nfourth')
sys.path.append('place')
sys.stderr = sys.stdout
for name, line in ('place/lines.py', 1), ('moved/lines.py', 2), ('lines.py', 4), ('absent.py', 1):
    try:
        exec compile('\n' * (line - 1) + '1 / 0', name, 'exec')
    except ZeroDivisionError:
        kind, error, trace = sys.exc_info()
        sys.__excepthook__(kind, error, trace.tb_next)
for sys.tracebacklimit in 0, -1, 1:
    sys.__excepthook__(kind, error, trace)

for args in (range(10),), (range(11),), (range(10), {'st_mtime': 1.5, 'st_rdev': 2}), (range(16),), (range(17),):
    attempt(lambda: (lambda s: (s.st_atime, s.st_mtime, s.st_ctime, s.st_rdev, s[8], sorted(s.__reduce__()[1][1].items())))(
        os.stat_result(*args)))
