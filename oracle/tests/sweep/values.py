# The pool of awkward values. Each is the text of an expression, which is evaluated anew for every call.
import _collections, _functools, _io, _md5, _random, _sha, _sha256, _sha512, _struct, _weakref
import array, cStringIO, datetime, itertools, operator, os, sys, unicodedata

inf, nan, maxint = float('inf'), float('nan'), sys.maxint


def named(kind):
    """Gives instances a repr and a hash that show no address."""
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind


def answering(name, base, **answers):
    """A class whose special methods give fixed answers, or raise them."""
    def method(answer):
        def give(self, *arguments):
            if isinstance(answer, Exception):
                raise answer
            return answer
        return give
    methods = dict(('__%s__' % key, method(answer)) for key, answer in answers.items())
    return type(base)(name, (base,), methods)


@named
class New(object):
    pass


@named
class Old:
    pass


class Sequence(New):
    def __len__(self):
        return 2

    def __getitem__(self, index):
        return (1, 2)[index]


class Mapping(New):
    def keys(self):
        return ['a']

    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]


class Zone(datetime.tzinfo):
    def __init__(self, offset=datetime.timedelta(minutes=90)):
        self.offset = offset

    def utcoffset(self, moment):
        return self.offset

    dst = tzname = utcoffset

    def __repr__(self):
        return 'Zone(%r)' % (self.offset,)


SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Index = answering('Index', New, index=2)
Int = answering('Int', New, int=2)
Float = answering('Float', New, float=2.5)
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
OldLiar = answering('OldLiar', Old, **dict.fromkeys(SPECIAL, ()))

for base in int, long, float, complex, str, unicode, tuple, list, dict, set, frozenset, bytearray:
    name = base.__name__.title() + 'Child'
    globals()[name] = type(name, (base,), {})

held = []


def proxy(target):
    held[:] = [target]
    return _weakref.proxy(target)


def function(*arguments):
    return arguments


def closure(held):
    return lambda a=1: held


def generator(fails=False):
    try:
        yield 1
    except KeyError:
        yield 'caught'
    yield 2 / (not fails)


def started(iterator):
    next(iterator)
    return iterator


def closed(stream):
    stream.close()
    return stream


def written(stream, text):
    stream.write(text)
    return stream


def seeded():
    return _random.Random(27)


def opened(mode):
    # A file system may flush a file that is written over, which is slow.
    if os.path.exists('file'):
        os.remove('file')
    written(open('file', 'w'), 'ab\ncd\r\nef').close()
    return open('file', mode)


def traceback():
    try:
        1 / 0
    except ZeroDivisionError:
        return sys.exc_info()[2]


def parse(text):
    return [value.strip() for line in text.strip().splitlines() for value in line.split(' ; ')]


# Calls with three arguments or more draw on these alone, and on what their subject adds.
CORE = parse(r'''
    None ; 0 ; 1 ; -1 ; 3 ; maxint ; -maxint - 1 ; 2 ** 64 ; 1.5 ; '' ; 'a' ; u'\xe9' ; () ; [3, 1, 2] ; {'a': 1}
    lambda *given: given ; Index() ; Raiser() ; bytearray('ab') ; Old()
''')
POOL = CORE + parse(r'''
    True ; 2 ; -7 ; 255 ; 256 ; 2 ** 31 ; -2 ** 31 - 1 ; 0L ; 5L ; 2 ** 63 ; -10 ** 30 ; 10 ** 400
    0.0 ; -0.0 ; -2.0 ; 1e308 ; 5e-324 ; inf ; -inf ; nan ; 0j ; 1.5 - 2j
    'ab' ; ' 12 ' ; 'a\0b' ; '\xff' ; u'' ; u'a' ; u'a\0' ; u'\U0001f600\ud800'
    (1,) ; ('a', 'b') ; [] ; [('a', 1), 'bc'] ; {} ; {1, 2} ; frozenset('a') ; xrange(3) ; iter('ab')
    generator(True) ; slice(1, None) ; slice(None, None, -2) ; buffer('ab') ; memoryview('ab')
    array.array('i', [1, 2]) ; Ellipsis ; NotImplemented ; int ; KeyError ; KeyError(1) ; len
    type('C', (object,), {}) ; type(Old)('D', (), {}) ; New() ; Int() ; Float() ; OldNumber() ; Liar() ; OldLiar()
    Sequence() ; Mapping() ; IntChild(2) ; LongChild(2) ; FloatChild(2) ; StrChild('a') ; UnicodeChild('a')
    TupleChild([1]) ; ListChild([1]) ; DictChild(a=1)
''')

KEYWORDS = '''
    argdefs base buffer buffer_size closure cmp code data day days decoder default dict doc encoding end errors
    fdel fget file filename fillvalue final flags format fset func globals header hi hour hours imag
    initial_bytes initial_value input istext item items iterable keepends key level line_buffering lo locals
    maxlen maxsplit message microsecond microseconds milliseconds minute minutes mode month n name ndigits
    newline number object obj offset quotetabs r raw real repeat reverse second seconds selectors self sep
    sequence size source start step string times timestamp translate tz tzinfo weeks x year a bases
'''.split()
