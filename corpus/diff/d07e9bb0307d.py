# py27: collect pools-off tiny
# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str8 = '-Eggs'
try:
    for int10 in range(True):
        assert int10 % 2
        if ({'a': (2 ** 127), 'b': 13, 1: 5.3e4} != apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), (False, 127), {'c': 'ab'})) or {hashable11 for hashable11 in 'abc'}:
            break
except Exception as error:
    print 'raised', repr(error)
try:
    def temp12(function):
        def wrapper(*values, **named):
            class Temp14(object):
                def __enter__(self): return 9223372036854775807
                def __exit__(self, kind, value, traceback):
                    print 'exit', kind is None
                    return (95120333 < 9223372036854775807)
            with Temp14():
                list15 = [u'bspam', (0xffffffffL >> 60)]
            return [function(*values, **named)]
        return wrapper
    @temp12
    def varied13(a, b=((-3 + 7.5j) + (abs((False + -0.0)) ** -6.42)), *rest, **named):
        return a, b, rest
    print repr(varied13('"', -13L, frozenset(), str8))
except Exception as error:
    print 'raised', repr(error)
