# Reading and writing records.
import _csv

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error



class Echo(object):
    write = str

class Precise(float):
    def __repr__(self):
        return 'own repr'

    def __str__(self):
        return 'own str'

def read(lines, **settings):
    return list(_csv.reader(lines, **settings))

def failing(line):
    yield line
    raise KeyError('source')

DIALECTS = [{}, {'strict': 1}, {'escapechar': '^', 'doublequote': 0}, {'quoting': 3, 'escapechar': '^'},
            {'quoting': 2, 'skipinitialspace': 1}, {'quoting': 1, 'lineterminator': u'|$'}, {'quoting': 3},
            {'delimiter': '\n'}, {'delimiter': '"'}, {'escapechar': '"'}]
for settings in DIALECTS:
    print settings
    for lines in (['1, 2,,\r\n', '', '\n'], ['"a""b", "c"d'], ['"a\n', 'b"\n,c'], ['a^,b^', '"^"^', '"'], ['a,"'],
                  ['a\rb'], ['a\0'], ['a^'], failing('"a'), failing('a')):
        attempt(read, lines, **settings)
    for row in [], [''], [None, ''], ['a,b', 'c"d', 'e^f', '\r', '$'], [1, 0.1, Precise(1), u'u', (1, 2), 'a\0b']:
        attempt(_csv.writer(Echo(), **settings).writerow, row)

for line in 1, u'a,b', u'\xe9', buffer('a'):
    attempt(read, [line])
writer = _csv.writer(Echo())
for rows in None, [None], ['ab', (1,)], [{}], [iter('a')], [[u'\xe9']]:
    attempt(writer.writerows, rows)

reader = _csv.reader(['abc,"d\n', 'e"\n', 'abcd', 'f'])
_csv.field_size_limit(3)
for _ in range(4):
    attempt(reader.next)
    print repr(reader.line_num)
_csv.field_size_limit(131072)
attempt(setattr, reader, 'line_num', 0)
attempt(type(reader))
