# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(map(repr, (set() & {'\0', 0x7f})))
except Exception as error:
    print 'raised', repr(error)
try:
    list17 = [4294967296, bool(long(-6))]
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray((u'a1_').lstrip(), 'utf-16-be', 'ignore'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((frozenset((set({8, ''})).union(xrange(3)))).__eq__({1, 2, 3}))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp18(object):
        a = 0
        def method(self): return 1
    class Temp19(Temp18): pass
    temp20 = Temp19()
    for int21 in range(5):
        print repr((temp20.a, temp20.method())),
        if int21 == 1:
            (Temp18, Temp19, temp20)[0].a = ('a', u' b \u01c5', 'a')
    print
    observe(complex(7, 256))
except Exception as error:
    print 'raised', repr(error)
