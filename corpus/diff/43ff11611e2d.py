def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    class Old2:
        def __repr__(self): return '<thing 3>'
        def __hash__(self): return 8
        def __cmp__(self, other): return -1
        __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: 9223372036854775808
        def __format__(self, *rest):
            print 'in', 134
            return '\x80a'
        def __lshift__(self, other):
            print 'in', 191
            return NotImplemented
        __rlshift__ = __lshift__
        def __setslice__(self, *arguments):
            print 'store', repr(arguments)
            print 'in', 154
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old2(): getattr(type(value), name).__get__(value)})().__isub__(Old2()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old2(): getattr(type(value), name).__get__(value)})().__imod__(Old2()))
    observe((4.6e4).as_integer_ratio())
except Exception as error:
    print 'raised', repr(error)
try:
    temp1 = dict({}, a=(u'', 9007199254740993))
    del temp1
    print 'temp1' in dir()
except Exception as error:
    print 'raised', repr(error)
try:
    def unary3(any4):
        print repr((10 ** 308))
        return apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), [0b101, any4], {'c': zip((2, 0, (-9223372036854775807 - 1)), [-1, 4, 6, 65535])})
    print repr(unary3(coerce(7.3, (0.0 // 7))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.defaultdict(None, dict.fromkeys({1, 2, 3}, (1, 2))))
except Exception as error:
    print 'raised', repr(error)
