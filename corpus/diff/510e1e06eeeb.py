def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    for int2 in range(1):
        try:
            print repr((yield int2))
            print None
        finally:
            if (not (-0j, '')):
                yield 'b'
            observe((set(''[1:(2 ** 64)])).difference([u'a', 8, 1.0, 1, '', 0], (frozenset('ab') | {hashable3 for hashable3 in {0: 'x', 8: 'y'}})))
try:
    observe(((lambda a: lambda: a)((-017)).func_closure[0]).__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
try:
    observe((super(int, 1)).__self_class__)
except Exception as error:
    print 'raised', repr(error)
