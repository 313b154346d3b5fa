# py27: collect
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = [11, 'a', -7130]
try:
    observe(((lambda a, *b: a + 1).func_code).co_argcount)
    list1[-1] = [0, ('ab' or 9), 15]
    print repr(list1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SyntaxWarning())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list1.__contains__(7), list1)
except Exception as error:
    print 'raised', repr(error)
