# Some native calls import a module: once, each time, or unless it is loaded.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((' aaa,a1_ b ').rindex('a', -9))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((frozenset()).__hash__())
except Exception as error:
    print 'raised', repr(error)
try:
    [any1, (any2, any3)] = (('<%-26r>' % (frozenset([255, '']),))).islower(), [1073741824, ('{:{}.{}}'.format(-0.0, 7, 9), u' 12 e\u0301')]
    any1, any2, any3 = any3, any1, any2
    any1, any2 = any2, any1
    print repr((any1, any2, any3))
    try:
        print repr(0x7f)
    finally:
        observe(((1, 2)).index(any1, 1, -1))
        raise IndexError, (u'ab', 1), None
except Exception as error:
    print 'raised', repr(error)
