"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def varied1(a, b='-12', *tuple2, **dict3):
    for int4 in range(3):
        print 162
        temp5 = 0
        while 1:
            temp5 += 1
            if temp5 > 2: break
            dict3[''] = [['X'], ((), ()), 9]
            print repr(int4)
            dict3.pop('', 0)
            print repr(dict3)
    return a, b, tuple2, sorted(dict3.items())
class Class6(tuple):
    __len__ = lambda self: 3
tuple7 = Class6((1, 'b'))
int8, str9 = 2, 'a1_\0'
int10 = 403
dict11 = dict.fromkeys(range(85), 0)
class Class12:
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __eq__(self, other):
        dict11.clear()
        return isinstance(dict11.keys(), float)
    def __lt__(self, other):
        dict11[(int8 ** 3)] = 8.5
        return False
    pass
keyed_thing13, keyed_thing14 = Class12(), Class12()
try:
    print repr(pow(9223372036854775808, 4, 256))
    observe((vars(type('Class', (), {'a': 18446744073709551616}))).keys())
    observe(dict11.values(), dict11)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp15(object):
        def __enter__(self): return 'ab'
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return (hex(long(''))).isupper()
    with Temp15():
        print 198
        print repr(str9)
except Exception as error:
    print 'raised', repr(error)
str16 = 'a'
try:
    observe(((lambda: 0).func_code).__lt__(compile('global g\ng = b = a', 'text', 'exec')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(ZeroDivisionError([3, 1, 2][2147483648:1], keyed_thing13))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str16.__repr__(), str16)
except Exception as error:
    print 'raised', repr(error)
try:
    print 9.6, keyed_thing14
except Exception as error:
    print 'raised', repr(error)
try:
    for int17, any18 in enumerate(dict11):
        if int17 > 4: break
        print repr(any18)
        if int8 % 2:
            if cmp((str16[:]).rfind(' ', 0L, -1), str9) == int8:
                continue
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(frozenset((set([0, 8, 16])).copy()))
except Exception as error:
    print 'raised', repr(error)
try:
    [any19 for any19 in ((int20, (2 ** 53 + 1L)) for int20 in [(~((2 ** 127)).bit_length()), int8] if True or int10)]
    try:
        for int21, any22 in enumerate(dict11):
            if int21 > 4: break
            print repr(any22)
            continue
        print 'at', 6
    finally:
        print 163
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=type('Class', (object,), {'a': next(iter(xrange(3)), 65536)}): getattr(type(value), name).__get__(value)})().__ne__(type('Class', (object,), {'a': str9})))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter(['a1_', 0, 16]), u'\U0001f600'))
except Exception as error:
    print 'raised', repr(error)
tuple23 = ()
try:
    print repr((str9, int10, int10))
except Exception as error:
    print 'raised', repr(error)
