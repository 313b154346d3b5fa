"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __eq__(self, other):
        print 'in', 137
        return isinstance(True, basestring)
    def __lt__(self, other):
        print 110
        return (not bytearray(b'ab'))
    pass
keyed_thing2, keyed_thing3 = Class1(), Class1()
def yielder4():
    for int5 in range(3):
        try:
            print repr((yield int5))
            yield 9223372036854775807
        finally:
            print 118
            print 'at', 4
import unicodedata
str6 = ' a1_,12 \x0b\x1c '
frozenset7 = frozenset([0, 8, 16])
str8 = ' spam,X \x20 '
try:
    observe(str8.isspace(), str8)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:_^\x20.6f}{{}}'.format(5.1)
    print complex((-6 >> 62), (1.0 + 18446744073709551616)), None
except Exception as error:
    print 'raised', repr(error)
try:
    observe(hash(keyed_thing3))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(raw_input(str6))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(str8)
    observe((complex((-6 - 0.49999999999999994), -1)).real)
    str9 = str8
    print format((10 ** 30), '0>19')
except Exception as error:
    print 'raised', repr(error)
try:
    int10 = -5
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary11():
        print format(1e308j, '\x20.9g')
        int12 = 94454011
        observe(int12.__long__(), int12)
        return int12
    print repr(nullary11())
except Exception as error:
    print 'raised', repr(error)
class Class13:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __eq__(self, other):
        print 'in', 157
        return (cmp((4611686018427387904 * 4), [float('-inf'), 0, 0]) > 9223372036854775808)
    def __lt__(self, other):
        print 'in', 117
        return (('\n' is bytearray(b'')) + (keyed_thing2 not in set()) > 0)
    def __hash__(self):
        print 'in', 114
        return 5
keyed_thing14, keyed_thing15 = Class13(), Class13()
import math
try:
    observe((u'\u2028X').expandtabs())
    exec 'def f(a):\n exec %r\n return sorted(locals())\nprint f(a)' % 'for b in 1, 2:\r\n\tpass' in {'a': keyed_thing15}
    observe(all(enumerate('a b  c')))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(str6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((9.223372036854775807e18 ** 2)).__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(ord(' '))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int16 in range(3):
            print repr(str6)
        import itertools
        temp17 = itertools.combinations(itertools.islice(itertools.imap(None, (1 / item for item in (1, 2, 0, 3)), itertools.takewhile(bool, itertools.izip())), 3), 0)
        print list(itertools.islice(itertools.ifilterfalse((lambda value: len(repr(value))), [int18 ^ sum((1, 0, 128)) for int18 in range(4) if int18 <= int(('a b  c' not in {0: 'x', 8: 'y'}))]), 12))
        print list(itertools.islice(itertools.combinations_with_replacement(itertools.islice('aabcc', 3), 2), 12))
        observe(itertools.islice(itertools.starmap((lambda a, b: (b, a)), itertools.izip((1 / item for item in (1, 2, 0, 3)), [0b101])), 3, 0, 8))
        observe(itertools.compress(xrange(3), itertools.izip(itertools.count(9223372036854775806), range(4))))
        print list(itertools.islice(temp17, 20)), next(temp17, 0)
    finally:
        print repr(keyed_thing3)
        print repr('Z')
except Exception as error:
    print 'raised', repr(error)
raise SystemExit
