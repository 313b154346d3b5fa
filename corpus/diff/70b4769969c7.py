# py27: collect pools-off tiny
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
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return -1
    def __eq__(self, other):
        print 'in', 132
        return ({}.copy() <= 18446744073709551616)
    def __lt__(self, other):
        print 'in', 163
        return None
    def __hash__(self):
        pass
        return 0
keyed_thing2, keyed_thing3 = Class1(), Class1()
list4 = []
str5 = r'\nb'
import _functools
import _sre
SRE_Pattern6 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None])
SRE_Match7 = SRE_Pattern6.search('xab ' + 'ab')
try:
    observe(([int8 + (441 >> 64) for int8 in range(9) if int8 <= (32767 % -4294967296)]).append('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(len(xrange(9223372036854775805, 9223372036854775807)))
except Exception as error:
    print 'raised', repr(error)
try:
    print 0
    def temp9(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            c = row[b]
            a = b + 0.5
            if b != (c * 0.5):
                kept.append(a * 256)
        return a, b, kept
    observe(temp9(1 / 4.0, -6))
except Exception as error:
    print 'raised', repr(error)
str10 = ''
try:
    print repr(next(iter({1: 2}), 0.1))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:0>\x2019.4g}{{}}'.format(2.5)
except Exception as error:
    print 'raised', repr(error)
def yielder11():
    try:
        print 100
        def unary12(any13):
            observe((super(list, [1073741824, 2, 5, 0b101])).__self_class__)
            return (repr(any13).decode('UTF8', 'replace') * -1)
        print repr(unary12(127))
        raise SyntaxError('\0', ('file', 2, 7, 'aaaaaa'))
    except Exception:
        print repr('a')
        try:
            print 112
            observe(str10.lower(), str10)
        finally:
            [any14, (any15, any16)] = [temp17() for temp17 in [lambda: int18 for int18 in bytearray(b'ab')]], [str5, ((4294967295 * 9007199254740993) << 31)]
            any14, any15, any16 = any16, any14, any15
            any14, any15 = any15, any14
            print repr((any14, any15, any16))
    observe((['0', '12spam']).__getattribute__('__class__'))
    yield (u'b' or {True: 1, 1.0: 'a'})
    print 110
int19, str20 = 6, '%aaa'
try:
    print repr(cmp(u'ab'.split(), 'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder21():
        for int22 in range(3):
            print repr(int19)
            print repr(list4)
        yield ({-1, 1.0} & {str10, keyed_thing2})
        print repr(1)
    print repr(list(yielder11()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SRE_Match7.group(3, 3), SRE_Match7)
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
