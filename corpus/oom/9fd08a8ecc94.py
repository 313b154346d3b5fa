"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def varied1(a, b=0, *tuple2, **dict3):
    print ({0, frozenset(bytearray(b'ab'))} <= 65535)
    print repr(6.2)
    return a, b, tuple2, sorted(dict3.items())
import array as array_module
array4 = array_module.array(b'd', [0.0])
try:
    observe(array4.reverse(), array4)
except Exception as error:
    print 'raised', repr(error)
try:
    for int5 in range(3):
        if not ((1, 2) * 2L):
            if bool({-2: '"', 8: [], u'a': 1, 1: 2, 94814018: 3, 3: 4}):
                break
    class Class6:
        def __repr__(self): return '<thing 6>'
        def __hash__(self): return -1
        def __cmp__(self, other): return 1
        def __pow__(self, *others):
            print 'power', repr(others)
            return 6
        __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: 1.0
    numeric7 = Class6()
    temp8 = numeric7
    print repr(pow(temp8, numeric7, 7))
    temp8 **= numeric7
    print repr(temp8), repr(divmod(numeric7, numeric7))
    temp9 = numeric7
    temp9 >>= 0
    print repr(temp9)
    observe((bytearray(b'XX')).remove(255))
except Exception as error:
    print 'raised', repr(error)
