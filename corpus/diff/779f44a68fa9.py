def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(({'a': 'ab', 'b': u'', 1: 8}).keys())
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(type('Class', (), {'a': 1})): getattr(type(value), name).__get__(value)})().__len__())
except Exception as error:
    print 'raised', repr(error)
try:
    class Class1(object):
        def __repr__(self): return '<thing 9>'
        def __hash__(self): return 1
        def __cmp__(self, other): return 0
        def __pow__(self, *others):
            print 'power', repr(others)
            return 1
        __int__ = __long__ = __index__ = lambda self: 0
    numeric2 = Class1()
    temp3 = numeric2
    print repr(pow(temp3, numeric2, 0))
    temp3 **= numeric2
    print repr(temp3), repr(divmod(numeric2, 2))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp4(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            a, b = b, c
            b = row[6 % 3] * c
            if a <= row[1 % 3]:
                kept.append(a % b)
        return a, b, kept
    observe(temp4(6.1e7, 4 + 1000))
    for int5, any6 in enumerate({1: 2}.viewitems()):
        if int5 > 4: break
        print repr(any6)
        print 110
except Exception as error:
    print 'raised', repr(error)
try:
    print 5L
except Exception as error:
    print 'raised', repr(error)
