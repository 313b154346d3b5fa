# The native part of json: what it reads and writes, and how it words its errors.
import _json


def show(function, *args):
    try:
        print repr(function(*args))
    except (ArithmeticError, LookupError, StopIteration, TypeError, ValueError) as error:
        print type(error).__name__, error


def scanner(**changes):
    class Context:
        encoding = object_hook = object_pairs_hook = None
        strict, parse_float, parse_int, parse_constant = True, float, int, repr
    Context.__dict__.update(changes)
    return _json.make_scanner(Context)


for text in r'''[1,-0,01] [-1.5e3,1E400,12345678901234567890] 1. 1.e5 1e+ 1e-2x - nullx [true,false,NaN,Infinity,-Infinity]
        [ [1 [1, [1,] [1"a"] [x] { {a {"a" {"a"1 {"a": {"a":1 {"a":1, {"a":1,} {"a":1"b"} {"a":{},"a":[[]]} " "a "\
        "\"\\\/\b\f\n\r\t" "\x" "\u12" "\u12x4" "\u1234 "\u00E9" "\ud800\udc00" "\ud800\udc00 "\ud800\u0041" "\ud800xudc00"
        "\ud800\xdc00" "\udc00\ud800"'''.split() + ['', '[\n 1\t,\r\n2 ,\n  3 4]', '{ "a" : 1 , "b" : 2 }', '[ ', '"a\n"']:
    show(scanner(), text, 0)
    show(scanner(), unicode(text), 0)
for changes in [{}, {'encoding': u'latin-1'}, {'encoding': 'ascii'}, {'object_hook': len}, {'parse_int': repr},
                {'object_hook': len, 'object_pairs_hook': tuple}, {'parse_float': repr}, {'strict': 0}]:
    show(scanner(**changes), '[{"\xc3\xa9": 1, "b\\n": 2.5}]', 0)
    show(scanner(**changes), u'x["\t", 1, 2.5]', 1)
for arguments in [('1', -1), ('1', 5), (1, 0), ('1', 'a'), ('1',)]:
    show(scanner(), *arguments)
show(lambda: scanner(encoding=3))
for arguments in [('a"', 0), ('a"', 2), ('a"', -1), ('\n\\', 0, None, 0), ('ab"', 0, 'utf-16'), ('a"', 'a', 1), ('a"', 0, 1),
                  (1, 0), ('\xe9"', 0), ('"', 0, 'unknown')]:
    show(_json.scanstring, *arguments)
for text in ['', ' ~\x7f/\0\x1f"\\\b\f\n\r\t', 'a\xc3\xa9', 'a\xe9', u'\xe9\uffff\U00012345', 1]:
    show(_json.encode_basestring_ascii, text)


def encode(value, default=repr, quote=_json.encode_basestring_ascii, skip=False, allow_nan=True):
    show(lambda: _json.make_encoder({}, default, quote, None, ':', ',', False, skip, allow_nan)(value, 0))


class Number(float):
    __repr__ = __str__ = lambda self: 'own'


class Table(dict):
    __iter__ = lambda self: iter('z')
    __getitem__ = lambda self, key: 9


shared, loop, table = [1], [], {}
loop.append([loop])
table['a'] = table
infinity = float('inf')
for value in [[None, True, False, 1, 2L, 0.1, Number(2), u'a', (), {}, 1j], {1.5: 1, False: 2, 7L: 3}, {None: 1}, Table(a=1),
              [infinity, -infinity, infinity - infinity], [shared, shared], loop, table, {(): 1}]:
    encode(value)
encode({(): 1, 1: 2, 2: 3}, skip=True)
encode({infinity: 1}, allow_nan=False)
encode({'ab': 'abc'}, quote=len)
encode(1j, default=lambda value: [value])
encode([1j, 2], default=lambda value: 1 / 0)
shrinking = [1j, 2, 3]
encode(shrinking, default=lambda value: shrinking.pop())
show(_json.make_encoder, *range(9))
