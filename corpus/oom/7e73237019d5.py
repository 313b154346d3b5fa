"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {0: 2, -1: [], (): 1, 492: 2, '\xff\x0b\x1c': 3, 'ab': 4}
import _bisect
class Class2:
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return -1
    def __enter__(self):
        pass
        return zip(dict1, {8: 0xffffffffL, (10 ** 30): 0})
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 129
        return {1, 2, 3}
manager3 = Class2()
import _collections
defaultdict4 = _collections.defaultdict(None, {0: 1, 'X': ''})
tuple5 = (r'\nEggs', 'a', ())
bytearray6 = bytearray(b' Eggs,Eggs " ')
class Class7(object):
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    def __enter__(self):
        dict1[0] = hash(-2)
        return ((((2 ** 192 - 2 ** 64) & (-9223372036854775807 - 1)) - (127 % 7)) >> 4)
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 168
        return 'Z'.join(['a', 'b'])
manager8 = Class7()
try:
    observe(eval('a', {}, {1: 'a b  c', -9223372036854775807: [], 1L: 1, '': 2, 1.0: 3, -9223372036854775807: 4}))
except Exception as error:
    print 'raised', repr(error)
def nullary9():
    observe(defaultdict4.__copy__(), defaultdict4)
    print repr(u'\ufeff')
    print repr(11)
    return xrange(3)
try:
    print repr([-3, zip([dict1, -9223372036854775807], xrange(3)), (-(2147483647).bit_length())])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))((462 | -1)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-18L)
except Exception as error:
    print 'raised', repr(error)
try:
    print {True: 485, -6: [], 'a': 1, 'a': 2, 0: 3, 1L: 4}
except Exception as error:
    print 'raised', repr(error)
try:
    iterator10 = iter(filter((lambda any11: (any11, -7)), dict1.values()))
    print repr((-7934 - (((~-2147483648) + (~32767)) * 3)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({'a': 1, 'b': 2147483647, 1: 0})
    for int12, any13 in enumerate([0b101, 0, 5, 2147483648]):
        if int12 > 4: break
        print repr(any13)
        try:
            continue
        finally:
            print False
    def temp14(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            a *= b
            a, b = b, a
            a = b = c
        return a, b, kept
    observe(temp14(0.0, 0.49999999999999994))
    observe(len([-3, 1, 8, 127]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict1.__setitem__(15942200000000000084980, 10), dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder15():
        for int16 in range(3):
            try:
                print repr((yield int16))
                dict1.update({(): u'ab', (1, 'a'): ()})
                print repr(int16)
            finally:
                print 180
    print repr(nullary9())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).__le__(bytearray6))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp17(a):
        return lambda b=1: (a, b)
    closure18 = temp17(map((lambda any19: (any19, manager8)), ((int20, u'7') for int20 in [1, 2, 3] if False)))
    print repr(type(closure18)(closure18.func_code, {}, None, None, closure18.func_closure * True)())
    observe(_bisect.bisect([[0], (2147483647, 2), 'Z'], 128, lo=4, hi=True))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple5, tuple5, bytearray6))
except Exception as error:
    print 'raised', repr(error)
