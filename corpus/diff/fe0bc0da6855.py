# py27: each
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(((lambda a, b=u'\ud800': a)).func_defaults)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(type('Class', (), {'a': ' b,aaa Eggs '})): getattr(type(value), name).__get__(value)})().__getitem__(False))
    print repr({1: 1073741824, 0: 12})
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({1: 2}.itervalues()).__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    for int1, any2 in enumerate({0: 'a', u'a': [], 1.0: 1, '"X': 2, 1L: 3, 1: 4}):
        if int1 > 4: break
        print repr(any2)
        print 'at', 5
        break
    print repr(('%2f' % 0.1))
    observe((slice(False, -1, 1)).indices(((sorted(enumerate('ab')) * 0) >= ["b" 'ab', '*'])))
except Exception as error:
    print 'raised', repr(error)
