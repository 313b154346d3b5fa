# py27: collect
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(017)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={1: (), 'aaa': [], 1L: 1, 8: 2, 1: 3, 1.0: 4}.viewitems(): getattr(type(value), name).__get__(value)})().__or__([(1.0, 128), [1, range(1)]]))
    def temp5(function):
        def wrapper(*values, **named):
            print 174
            return [function(*values, **named)]
        return wrapper
    @temp5
    def varied6(a, b={0: 'a b  c', -2: [], 1.0: 1, 1: 2, u'': 3, 0: 4}.keys(), *rest, **named):
        return a, b, rest
    print repr(varied6((0x7f * 4), (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(True)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=((int7, cmp('', 0)) for int7 in ((19 & 255), 4, 15953600000000000017051) if (next(((int8, ()) for int8 in xrange(3) if True), ['']) in {0: 'x', 8: 'y'}.viewitems())): getattr(type(value), name).__get__(value)})().next())
except Exception as error:
    print 'raised', repr(error)
